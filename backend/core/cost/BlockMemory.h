#pragma once

#include "core/cost/Blocks.h"
#include "core/cost/Execution.h"
#include "core/layout/Layout.h"
#include "core/model/Model.h"

#include <span>

namespace shardwise {

/// The weights on one GPU, before ZeRO. Routed experts are separate because their DP group differs.
struct HeldWeights {
    double parameters = 0; ///< Trainable parameters.
    double expertParameters = 0;
    Bytes frozen = 0;
    Bytes frozenExperts = 0;

    void add(const HeldWeights& other, double times)
    {
        parameters += times * other.parameters;
        expertParameters += times * other.expertParameters;
        frozen += times * other.frozen;
        frozenExperts += times * other.frozenExperts;
    }

    [[nodiscard]] double allTrained() const { return parameters + expertParameters; }
    [[nodiscard]] Bytes allFrozen() const { return frozen + frozenExperts; }
};

/// What one GPU holds of a block.
struct BlockMemory {
    HeldWeights weights;
    Bytes activations = 0; ///< Saved for the backward pass, per micro-batch.
    Bytes unfused = 0;     ///< Extra activations that unfused kernels may save.
    Bytes atWork = 0;      ///< Exists only while the block's own backward pass runs.
};

/// `layers` has the totals of each kind of layer.
[[nodiscard]] Blocks<BlockMemory> memoryOfBlocks(const Model& model, std::span<const LayerTotals> layers,
                                                 const Execution& job, const Layout& layout);

} // namespace shardwise
