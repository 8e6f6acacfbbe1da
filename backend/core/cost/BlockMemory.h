#pragma once

#include "core/cost/Blocks.h"
#include "core/cost/Execution.h"
#include "core/layout/Layout.h"
#include "core/model/Model.h"

#include <span>

namespace shardwise {

/// The weights on one GPU, before ZeRO. Routed experts stand apart, since other GPUs are their replicas.
struct HeldWeights {
    double parameters = 0; ///< Those that are trained.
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
    Bytes activations = 0; ///< Kept of one micro-batch for the backward pass.
    Bytes unfused = 0;     ///< What kernels that are not fused may keep besides.
    Bytes atWork = 0;      ///< Exists only while the block's own backward pass runs.
};

/// `layers` has the totals of each kind of layer.
[[nodiscard]] Blocks<BlockMemory> memoryOfBlocks(const Model& model, std::span<const LayerTotals> layers,
                                                 const Execution& job, const Layout& layout);

} // namespace shardwise
