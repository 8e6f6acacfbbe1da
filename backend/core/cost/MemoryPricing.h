#pragma once

#include "core/cost/FrameworkProfile.h"
#include "core/cost/Slice.h"
#include "core/cost/Stage.h"
#include "core/cost/StatePlacement.h"

namespace shardwise {

/// What TP overlap sets aside on each GPU.
[[nodiscard]] Bytes overlapBuffers(const ModelShape& shape, const Job& job, const Layout& layout);

/// The memory of the stages of one layout.
class MemoryPricing {
public:
    MemoryPricing(const Model& model, const Blocks<BlockMemory>& blocks, const Job& job, const Layout& layout,
                  int microBatches, bool overlapsTensor);

    [[nodiscard]] const StatePlacement& placement() const { return m_placement; }
    [[nodiscard]] const HeldWeights& headWeights() const { return m_blocks.output.weights; }

    /// Sets the weights and the memory of a stage whose contents and micro-batches in flight are set.
    void fill(Stage& stage) const;

    /// The freed blocks that the allocator keeps.
    [[nodiscard]] Bytes cache(const Stage& stage) const;

private:
    /// What exists for the one layer that is at work.
    struct AtWork {
        Bytes weights = 0; ///< With its gradients.
        Bytes activations = 0;
    };

    [[nodiscard]] ModelState held(const PlacedState& placed, const HeldWeights& weights) const;
    [[nodiscard]] AtWork atWork(const StageContents& contents) const;
    [[nodiscard]] Bytes lossTile() const;
    /// What TRL holds for the head while the loss is worked out.
    [[nodiscard]] Bytes atLoss(const Stage& stage) const;
    [[nodiscard]] StageMemory largestMoment(const Stage& stage, Bytes activationsAtWork) const;

    const ModelShape& m_shape;
    const Layout& m_layout;
    const FrameworkProfile& m_profile;
    StatePlacement m_placement;
    Slice m_slice;
    const Blocks<BlockMemory>& m_blocks;
    double m_logits; ///< Of a micro-batch, on one GPU.
    double m_perShard;
    double m_perExpertShard;
    bool m_offloads;
    bool m_accumulates;
};

} // namespace shardwise
