#include "core/decide/FitCheck.h"

#include "core/plan/Validity.h"

#include <numeric>

namespace shardwise {

FitCheck checkFit(const Model& model, const Hardware& hardware, const Layout& pick)
{
    // The rules divide every parameter by TP. For experts, the equivalent is EP over the same GPUs.
    LayoutSettings settings = pick.settings();
    settings.ep = model.shape.hasExperts() ? std::gcd(pick.tp(), model.shape.experts()->count) : 1;
    const Layout layout = Layout::create(pick.gpus(), settings).value();

    const CostModel costs(model, hardware, typicalJob(model.shape, layout));
    const Estimate plain = costs.estimate(layout);
    FitCheck fitCheck{
        .job = costs.job(), .estimate = plain, .withoutRecompute = plain, .capacity = costs.capacity()};
    if (const auto valid = layoutFor(costs, settings); !valid)
        fitCheck.fault = valid.error();
    // Selective recompute drops the attention scores, which the job's flash attention never keeps.
    if (!plain.fits()) {
        settings.recompute = Recompute::Full;
        fitCheck.estimate = costs.estimate(Layout::create(layout.gpus(), settings).value());
    }
    return fitCheck;
}

} // namespace shardwise
