#pragma once

#include "core/Units.h"

namespace shardwise {

/// The numbers of the cost model that hold for every GPU, besides its `KernelRates`. Those of one framework
/// are mostly in `FrameworkProfile`. None belongs to one source, model or run. docs/checks.md says which
/// were fitted.
struct CostConstants {
    // Links
    /// One hop of a ring inside a node. A 1 MiB all-reduce on 8 H200s takes 46 µs for its 14 hops.
    Seconds hopInsideNode = 3e-6;
    Seconds hopAcrossNetwork = 10e-6;

    /// What the CPUs of a node reach on the state of an offloaded optimizer.
    BytesPerSecond hostStreaming = 40 * gigabyte;

    // Memory
    /// The driver's context and the communication library's own buffers.
    Bytes context = 0.5 * gibibyte;
    /// What a rank's process takes of its node's RAM, with its libraries and its data.
    Bytes process = 4 * gibibyte;
    /// A logit at the peak of a loss in plain PyTorch: in 32 bits, with its softmax and its gradient.
    Bytes perPlainLogit = 12;
    /// TRL's chunked loss works on this many tokens and this much of the vocabulary at a time.
    double lossTileTokens = 4096;
    double lossTileVocabulary = 32'768;
    /// A 4-bit weight with its share of the scales.
    Bytes perQuantised = 0.516;
    /// Gradients of the size of a layer's widest activation that exist at once in its backward pass.
    double widestGradients = 2.5;

    /// Workspaces of the matrix library, and small tensors.
    Bytes workspace = 0.2 * gibibyte;
    /// The share of the activations that the allocator keeps besides, as freed blocks.
    double cachedShare = 0.25;
    /// A fit is tight above this share of the capacity.
    double tightShare = 0.9;
    /// With less than this share to spare, an error of the estimate's usual size ends the run.
    double leastRoom = 0.03;
};

inline constexpr CostConstants constants;

inline constexpr Bytes bytesPerActivation = 2;

} // namespace shardwise
