#pragma once

#include "core/cost/FrameworkProfile.h"
#include "core/cost/Slice.h"
#include "core/cost/Stage.h"
#include "core/cost/StatePlacement.h"

namespace shardwise {

/// What one micro-batch takes on a GPU, whatever the ZeRO stage and the chunks.
struct PassMemory {
    Blocks<BlockMemory> blocks;
    Slice slice;
    double logits = 0;
    Bytes overlapBuffers = 0; ///< What TP overlap would set aside.
};

[[nodiscard]] PassMemory passMemoryOf(const Model& model, std::span<const LayerTotals> layers,
                                      const Execution& job, const Layout& layout);

/// A stage with only its contents, its weights and its model state, which no micro-batch changes.
[[nodiscard]] Stage stageAtRest(const StageContents& contents, const Blocks<BlockMemory>& blocks,
                                const StatePlacement& placement, const Layout& layout);

/// The peak memory of the stages of one layout.
class MemoryPricing {
public:
    MemoryPricing(const ModelShape& shape, const FrameworkProfile& profile, const Layout& layout,
                  const StatePlacement& placement, const PassMemory& pass, int microBatches,
                  bool overlapsTensor)
        : m_shape(shape),
          m_layout(layout),
          m_profile(profile),
          m_placement(placement),
          m_pass(pass),
          m_workspace(placement.workspace + (overlapsTensor ? pass.overlapBuffers : 0)),
          m_accumulates(microBatches > 1)
    {
    }

    [[nodiscard]] const StatePlacement& placement() const { return m_placement; }
    /// That of the placement, with the buffers of TP overlap.
    [[nodiscard]] Bytes workspace() const { return m_workspace; }
    [[nodiscard]] const HeldWeights& headWeights() const { return m_pass.blocks.output.weights; }

    /// `stage` is at rest, and comes to hold the activations of so many micro-batches.
    [[nodiscard]] StageMemory peakOf(const Stage& stage, double inFlight) const;

    /// The freed blocks that the allocator keeps, for a stage at its peak.
    [[nodiscard]] Bytes cache(const Stage& stage) const;

private:
    /// What exists for the one layer that is at work.
    struct AtWork {
        Bytes weights = 0; ///< With its gradients.
        Bytes activations = 0;
    };

    [[nodiscard]] AtWork atWork(const BlockMemory& layer) const;
    [[nodiscard]] Bytes lossTile() const;
    /// What TRL holds for the head while the loss is worked out.
    [[nodiscard]] Bytes atLoss(const Stage& stage) const;
    [[nodiscard]] StageMemory largestMoment(const Stage& stage, const StageMemory& sum,
                                            Bytes activationsAtWork) const;

    const ModelShape& m_shape;
    const Layout& m_layout;
    const FrameworkProfile& m_profile;
    const StatePlacement& m_placement;
    const PassMemory& m_pass;
    Bytes m_workspace;
    bool m_accumulates;
};

} // namespace shardwise
