#pragma once

#include "core/Units.h"

namespace shardwise {

/// Fitted timing constants, the same for all GPUs. They are stored per GPU so that a fit can vary them.
struct KernelRates {
    /// The share of its memory bandwidth that a GPU reaches on norms, residuals and activation functions.
    double streamingShare = 0.5;
    /// The share it reaches on the score matrices of standard attention, which are long contiguous accesses.
    double scoresShare = 0.75;
    /// Wave quantisation: the output elements that a matmul wastes in its last wave of tiles.
    double idleTileResults = 1e6;
    /// Flash attention works in whole tiles, which pads each piece of a sequence by this many tokens.
    double attentionTile = 512;
    /// The fixed cost of an operation: the framework's dispatch, and the launches of its few kernels.
    Seconds launch = 35e-6;
    /// Overlapped communication still slows compute by this fraction of its own duration.
    double overlapCost = 0.25;
    /// Unfused kernels move this many times the bytes of fused ones.
    double unfusedPasses = 2.4;
    /// The fraction of the nominal FP8 speed-up that matmuls reach, casts included.
    double fp8Share = 0.93;
    /// How often a LoRA adapter's forward pass reads or writes the inputs and outputs of its matrix.
    double adapterPasses = 3.3;
    /// The minimum forward plus backward time of an MoE layer, set by the host's launches and syncs.
    Seconds leastExpertLayer = 5e-3;
    /// The share of TP's traffic that overlap hides behind the matrix products.
    double tensorOverlapShare = 0.48;

    bool operator==(const KernelRates&) const = default;
};

} // namespace shardwise
