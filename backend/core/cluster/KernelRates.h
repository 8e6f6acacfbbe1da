#pragma once

#include "core/Units.h"

namespace shardwise {

/// The fitted constants of time that every GPU has in common. A GPU carries them so that a fit can vary them.
struct KernelRates {
    /// The share of its memory bandwidth that a GPU reaches on norms, residuals and activation functions.
    double streamingShare = 0.5;
    /// The share that it reaches on the score matrices of standard attention, which are long plain runs.
    double scoresShare = 0.75;
    /// Results that a matrix product leaves idle room for in its last wave of tiles.
    double idleTileResults = 1e6;
    /// Tokens that flash attention adds to each stretch of sequence, by working in whole tiles.
    double attentionTile = 512;
    /// The fixed cost of an operation: the framework's dispatch, and the launches of its few kernels.
    Seconds launch = 35e-6;
    /// Traffic that runs beside compute still takes this share of its own time from it.
    double overlapCost = 0.25;
    /// Kernels that are not fused read and write this many times as much.
    double unfusedPasses = 2.4;
    /// What FP8 products reach of the gain that the GPU's peak promises, their casts included.
    double fp8Share = 0.93;
    /// Times that a forward pass reads or writes the inputs and outputs of a matrix for its adapter.
    double adapterPasses = 3.3;
    /// Both passes of a layer with experts, however few its tokens: the host has to launch and to wait.
    Seconds leastExpertLayer = 5e-3;
    /// The share of TP's traffic that overlap hides behind the matrix products.
    double tensorOverlapShare = 0.48;

    bool operator==(const KernelRates&) const = default;
};

} // namespace shardwise
