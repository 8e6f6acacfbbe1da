#include "core/decision/Trial.h"

#include "core/plan/Validity.h"

#include <numeric>

namespace shardwise {

Trial tryOut(const Model& model, const Hardware& hardware, const Layout& pick)
{
    // The rules divide every parameter by TP. Experts are dealt out whole over those GPUs, which is EP.
    Degrees degrees = pick.degrees();
    degrees.ep = model.shape.experts ? std::gcd(pick.tp(), model.shape.experts->count) : 1;
    const Layout layout = Layout::create(pick.gpus(), degrees).value();

    const CostModel costs(model, hardware, typicalJob(model.shape, layout));
    const Estimate plain = costs.estimate(layout);
    Trial trial{
        .job = costs.job(), .estimate = plain, .withoutRecompute = plain, .capacity = costs.capacity()};
    if (const auto valid = layoutFor(costs, degrees); !valid)
        trial.fault = valid.error();
    // Selective recompute drops the attention scores, which the job's flash attention never keeps.
    if (!plain.fits()) {
        degrees.recompute = Recompute::Full;
        trial.estimate = costs.estimate(Layout::create(layout.gpus(), degrees).value());
    }
    return trial;
}

} // namespace shardwise
