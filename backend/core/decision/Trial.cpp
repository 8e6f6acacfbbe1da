#include "core/decision/Trial.h"

#include "core/plan/Validity.h"

namespace shardwise {

Trial tryOut(const Model& model, const Hardware& hardware, const Layout& layout)
{
    const CostModel costs(model, hardware, typicalJob(model.shape, layout));
    const Estimate plain = costs.estimate(layout);
    Trial trial{
        .job = costs.job(), .estimate = plain, .withoutRecompute = plain, .capacity = costs.capacity()};
    if (const auto valid = layoutFor(costs, layout.degrees()); !valid)
        trial.fault = valid.error();
    // Selective recompute drops the attention scores, which the job's flash attention never keeps.
    if (!plain.fits()) {
        Degrees degrees = layout.degrees();
        degrees.recompute = Recompute::Full;
        trial.estimate = costs.estimate(Layout::create(layout.gpus(), degrees).value());
    }
    return trial;
}

} // namespace shardwise
