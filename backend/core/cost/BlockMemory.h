#pragma once

#include "core/cost/Slice.h"
#include "core/model/Model.h"

namespace shardwise {

/// What one GPU holds of a block.
struct BlockMemory {
    double parameters = 0;       ///< Before ZeRO, and without routed experts.
    double expertParameters = 0; ///< Before ZeRO.
    Bytes activations = 0;       ///< Kept of one micro-batch for the backward pass.
    Bytes unfused = 0;           ///< What kernels that are not fused keep besides.
    Bytes recomputed = 0;        ///< Exists only while the block's own backward pass runs.
};

[[nodiscard]] Blocks<BlockMemory> memoryOfBlocks(const Model& model, const Job& job, const Layout& layout);

} // namespace shardwise
