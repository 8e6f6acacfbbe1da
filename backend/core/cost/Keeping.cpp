#include "core/cost/Keeping.h"

#include "core/cost/Constants.h"

namespace shardwise {
namespace {

void keepAsDeepSpeed(Keeping& keeping, const Job& job, const Layout& layout)
{
    keeping.perLogit = constants.perPlainLogit;
    // Its ZeRO-1 adds whole 16-bit gradients into whole 32-bit ones.
    if (layout.zero() == ZeroStage::Optimizer && job.technique.gradients == GradientPrecision::Fp32)
        keeping.whole.gradients += statePerParameter.gradients;
    if (layout.zero() != ZeroStage::None)
        keeping.workspace += constants.deepSpeedBuckets;
}

void keepAsTorchtitan(Keeping& keeping, const Job& job, const Layout& layout)
{
    keeping.perLogit = constants.perPlainLogit;
    if (layout.pp() == 1 || layout.zero() < ZeroStage::Gradients)
        return;
    // Under a pipeline, FSDP leaves weights and gradients whole from a stage's first backward pass to its
    // last.
    keeping.whole = {.weights = statePerParameter.weights, .gradients = job.bytesPerGradient()};
    keeping.shared.weights = 0;
    if (layout.zero() == ZeroStage::Gradients)
        keeping.traffic = ZeroStage::Optimizer;
}

} // namespace

Keeping keepingOf(const Job& job, const Layout& layout)
{
    ModelState perParameter = statePerParameter;
    perParameter.gradients = job.bytesPerGradient();
    const auto [whole, shared] = divide(perParameter, layout.zero());
    Keeping keeping{.whole = whole,
                    .shared = shared,
                    .traffic = layout.zero(),
                    .perLogit = constants.perLogit,
                    .workspace = constants.workspace};
    if (job.framework == Framework::DeepSpeed)
        keepAsDeepSpeed(keeping, job, layout);
    else if (job.framework == Framework::Torchtitan)
        keepAsTorchtitan(keeping, job, layout);
    return keeping;
}

} // namespace shardwise
