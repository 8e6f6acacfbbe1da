#pragma once

#include "core/cost/FrameworkProfile.h"
#include "core/cost/Slice.h"
#include "core/cost/Stage.h"
#include "core/cost/StatePlacement.h"

namespace shardwise {

/// The memory of one micro-batch on one GPU, before ZeRO sharding and pipeline chunking.
struct PassMemory {
    Blocks<BlockMemory> blocks;
    Slice slice;
    double logits = 0;
    Bytes overlapBuffers = 0; ///< Allocated only with TP overlap.
};

[[nodiscard]] PassMemory passMemoryOf(const Model& model, std::span<const LayerTotals> layers,
                                      const Execution& job, const Layout& layout);

/// A stage with only what does not depend on micro-batches: its contents, weights and model state.
[[nodiscard]] Stage stageAtRest(const StageContents& contents, const Blocks<BlockMemory>& blocks,
                                const StatePlacement& placement, const Layout& layout);

/// The peak memory of the stages of one layout.
class MemoryPricing {
public:
    MemoryPricing(const ModelShape& shape, const FrameworkProfile& profile, const Layout& layout,
                  const StatePlacement& placement, const PassMemory& pass, int microBatches,
                  bool overlapsTensor, const std::optional<Correction>& correction)
        : m_shape(shape),
          m_layout(layout),
          m_profile(profile),
          m_placement(placement),
          m_pass(pass),
          m_workspace(placement.workspace + (overlapsTensor ? pass.overlapBuffers : 0)),
          m_accumulates(microBatches > 1),
          m_correction(correction)
    {
    }

    [[nodiscard]] const StatePlacement& placement() const { return m_placement; }
    /// The placement's workspace plus the buffers of TP overlap.
    [[nodiscard]] Bytes workspace() const { return m_workspace; }
    [[nodiscard]] const HeldWeights& headWeights() const { return m_pass.blocks.output.weights; }

    /// The peak of a stage from `stageAtRest` that holds the activations of `inFlight` micro-batches.
    [[nodiscard]] StageMemory peakOf(const Stage& stage, double inFlight) const;

    /// The freed blocks that the allocator keeps, for a stage at its peak.
    [[nodiscard]] Bytes cache(const Stage& stage) const;

private:
    /// Temporary memory of the layer that is currently running.
    struct AtWork {
        Bytes weights = 0; ///< Gathered weights and fresh gradients.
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
    const std::optional<Correction>& m_correction;
};

} // namespace shardwise
