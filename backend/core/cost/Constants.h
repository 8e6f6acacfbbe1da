#pragma once

#include "core/Units.h"

namespace shardwise {

/// The numbers of the cost model that hold for every GPU. Those of one framework are mostly in `Habits`.
/// None belongs to one source, model or run. docs/cost-model.md says which were fitted.
struct CostConstants {
    // Kernels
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
    /// Kernels that are not fused read and write this many times as much.
    double unfusedPasses = 2.4;
    /// What FP8 products reach of the gain that the GPU's peak promises, their casts included.
    double fp8Share = 0.93;
    /// Times that a forward pass reads or writes the inputs and outputs of a matrix for its adapter.
    double adapterPasses = 3.3;
    /// Both passes of a layer with experts, however few its tokens: the host has to launch and to wait.
    Seconds leastExpertLayer = 5e-3;

    // Links
    /// One hop of a ring inside a node. A 1 MiB all-reduce on 8 H200s takes 46 µs for its 14 hops.
    Seconds hopInsideNode = 3e-6;
    Seconds hopAcrossNetwork = 10e-6;
    /// The share of a network port's nominal rate that a collective reaches.
    double networkShare = 0.75;
    /// Traffic that runs beside compute still takes this share of its own time from it.
    double overlapCost = 0.25;
    /// The share of TP's traffic that overlap hides behind the matrix products.
    double tensorOverlapShare = 0.48;
    /// What the CPUs of a node reach on the state of an offloaded optimizer.
    BytesPerSecond hostStreaming = 40 * gigabyte;

    // Memory
    /// The driver's context and the communication library's own buffers.
    Bytes context = 0.6 * gibibyte;
    /// A logit at the peak of a loss in plain PyTorch: in 32 bits, with its softmax and its gradient.
    Bytes perPlainLogit = 12;
    /// A 4-bit weight with its share of the scales.
    Bytes perQuantised = 0.516;
    /// Gradients of the size of a layer's widest activation that exist at once in its backward pass.
    double widestGradients = 2.5;
    /// Two buckets of 500 million 16-bit gradients, DeepSpeed's default.
    Bytes deepSpeedBuckets = 2 * gigabyte;
    /// Workspaces of the matrix library, and small tensors.
    Bytes workspace = 0.2 * gibibyte;
    /// The share of the activations that the allocator keeps besides, as freed blocks.
    double cachedShare = 0.25;
    /// A fit is tight above this share of the capacity.
    double tightShare = 0.9;
};

inline constexpr CostConstants constants;

inline constexpr Bytes bytesPerActivation = 2;

} // namespace shardwise
