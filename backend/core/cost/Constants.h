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

    /// The memory bandwidth that a node's CPUs reach in an offloaded optimizer step.
    BytesPerSecond hostStreaming = 40 * gigabyte;

    // Memory
    /// The driver's context and the communication library's own buffers.
    Bytes context = 0.5 * gibibyte;
    /// Host RAM per rank, for the process with its libraries and data.
    Bytes process = 4 * gibibyte;
    /// Peak bytes per logit of a plain PyTorch loss: the FP32 logit, its softmax and its gradient.
    Bytes perPlainLogit = 12;
    /// DPO's reference pass makes logits of its own while the policy's are still held.
    Bytes perPlainLogitWithReference = 20;
    /// TRL's chunked loss works on this many tokens and this much of the vocabulary at a time.
    double lossTileTokens = 4096;
    double lossTileVocabulary = 32'768;
    /// A 4-bit weight with its share of the scales.
    Bytes perQuantised = 0.516;
    /// Gradient buffers live at once in a layer's backward pass, in units of its widest activation.
    double widestGradients = 2.5;

    /// Workspaces of the matrix library, and small tensors.
    Bytes workspace = 0.2 * gibibyte;
    /// Freed blocks that the caching allocator holds, as a fraction of the activations.
    double cachedShare = 0.25;
    /// Memory lost between the blocks of tensors that are allocated on demand, as a fraction of those
    /// tensors.
    double fragmentation = 0.15;
    /// A fit is tight above this share of the capacity.
    double tightShare = 0.9;
    /// With less than this fraction free, a typical estimation error means running out of memory.
    double leastRoom = 0.03;
};

inline constexpr CostConstants constants;

inline constexpr Bytes bytesPerActivation = 2;

} // namespace shardwise
