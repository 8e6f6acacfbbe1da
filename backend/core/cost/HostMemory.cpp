#include "core/cost/HostMemory.h"

#include "core/cost/Constants.h"
#include "core/cost/FrameworkProfile.h"
#include "core/cost/StatePlacement.h"

namespace shardwise {
namespace {

/// Megatron-LM and torchtitan load and save shard by shard.
double wholeCopies(const Job& job, const Layout& layout, int ranksOnNode)
{
    const bool offloadsAll = job.technique.offload == Offload::All;
    if (job.framework == Framework::DeepSpeed)
        return layout.zero() == ZeroStage::Weights || offloadsAll ? 1 : ranksOnNode;
    // DDP loads straight onto the GPU. FSDP loads once on each node, but every rank quantises for itself.
    if (job.framework != Framework::Transformers || !usesFsdp2(job, layout))
        return 0;
    return job.technique.method == Method::Qlora ? ranksOnNode : 1;
}

} // namespace

Bytes hostMemoryToStart(double parameters, const Job& job, const Layout& layout, int ranksOnNode)
{
    const Technique& technique = job.technique;
    const bool wide =
        profileOf(job.framework).native && !technique.adapts() && technique.optimizer == Optimizer::Adam;
    const Bytes each = technique.method == Method::Qlora ? constants.perQuantised : wide ? 4 : 2;
    return (constants.process * ranksOnNode) + (wholeCopies(job, layout, ranksOnNode) * each * parameters);
}

} // namespace shardwise
