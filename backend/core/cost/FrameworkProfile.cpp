#include "core/cost/FrameworkProfile.h"

#include "core/cost/Collectives.h"
#include "core/cost/FrameworkSpec.h"

namespace shardwise {

const FrameworkProfile& profileOf(std::optional<Framework> framework)
{
    static constexpr FrameworkProfile textbook{.launchesEachExpert = true,
                                               .dispatch = FrameworkProfile::Dispatch::ByNode,
                                               .denseRuns = RunSet::Older};
    return framework ? (*framework)->profile : textbook;
}

Loss lossOf(const Job& job)
{
    const FrameworkProfile& profile = profileOf(job.framework);
    const Technique& technique = job.technique;
    const Loss loss = technique.loss.value_or(profile.usualLoss);
    // Both imply compiling: without it FP8 gains nothing and TP overlap does not start.
    const bool compiled =
        profile.unfused == FrameworkProfile::Unfused::UnlessCompiled
        && (technique.precision == Precision::Fp8 || technique.tensorOverlap.value_or(false));
    return compiled && loss == Loss::Plain ? Loss::Fused : loss;
}

GradientPrecision gradientsOf(const Job& job)
{
    return job.technique.gradients.value_or(profileOf(job.framework).usualGradients);
}

Execution executionOf(const Model& model, const GpuType& gpu, const Job& job)
{
    using enum FrameworkProfile::Unfused;
    const FrameworkProfile& profile = profileOf(job.framework);
    const bool plain = lossOf(job) == Loss::Plain;
    Execution execution{job};
    execution.unfused =
        (profile.unfused == UnlessCompiled && plain)
        || (profile.unfused == UnlessLiger && (plain || !profile.hasLigerKernels(model, gpu)));
    execution.masksWindows = profile.masksWindows != nullptr && profile.masksWindows(model);
    return execution;
}

bool mayOverlapTensor(const Job& job, const Hardware& hardware, const Layout& layout)
{
    const FrameworkProfile& profile = profileOf(job.framework);
    const bool uncompiled =
        profile.unfused == FrameworkProfile::Unfused::UnlessCompiled && lossOf(job) == Loss::Plain;
    // The overlap kernels write directly to peer GPU memory, so they need NVLink.
    return profile.overlapBuffers > 0 && layout.sequenceParallel() && !uncompiled && hardware.gpu.hasBf16()
           && hardware.interconnect.link == GpuLink::NvLink
           && reachOf(layout.tensorGroup(), hardware) == Reach::FastGroup;
}

bool dispatchesByNode(const Job& job, const Hardware& hardware, const Layout& layout)
{
    // DeepEP joins up to 20 nodes of 8 GPUs on NVLink, and HybridEP also racks.
    constexpr int node = 8;
    constexpr int mostNodes = 20;
    const bool deepEp =
        hardware.interconnect.fastGroup == node && layout.ep() % node == 0 && layout.ep() <= mostNodes * node;
    using enum FrameworkProfile::Dispatch;
    const auto dispatch = profileOf(job.framework).dispatch;
    return dispatch == ByNode
           || (dispatch == ByNodeWithDeepEp && hardware.gpu.isHopperOrLater()
               && (deepEp || hardware.hasRacks()));
}

} // namespace shardwise
