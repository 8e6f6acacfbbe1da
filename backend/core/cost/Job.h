#pragma once

#include "core/Units.h"
#include "core/cost/Framework.h"

#include <optional>

namespace shardwise {

inline constexpr Range allowedSequenceLength{.least = 1, .most = 1 << 24};
inline constexpr Range allowedGlobalBatch{.least = 1, .most = 1 << 27};
inline constexpr Range allowedLoraRank{.least = 1, .most = 4096};
inline constexpr Range allowedNodeRamGibibytes{.least = 1, .most = 1 << 20};

enum class AttentionKernel { Flash, Standard };
enum class GradientPrecision { Fp32, Bf16 };

/// The precision of the layers' matmuls.
enum class Precision { Bf16, Fp8 };

/// LoRA freezes the model and trains small adapters. QLoRA also stores the frozen matrices in 4 bits.
enum class Method { Full, Lora, Qlora };
enum class LoraTargets { All, Attention, QueryAndValue };

/// `Adam` has FP32 master weights and FP32 moments. The others have no master weights.
enum class Optimizer { Adam, AdamBf16, Adam8Bit };

/// What is kept in the host's memory.
enum class Offload { None, Optimizer, All };

/// A fused loss is one kernel that holds all logits. A chunked one never holds them all.
enum class Loss { Plain, Fused, Chunked };

/// How a step is computed.
struct Technique {
    AttentionKernel attention = AttentionKernel::Flash;
    std::optional<GradientPrecision> gradients; ///< Unset: the framework's default.
    Precision precision = Precision::Bf16;
    Method method = Method::Full;
    int loraRank = 16;
    LoraTargets loraTargets = LoraTargets::All;
    Optimizer optimizer = Optimizer::Adam;
    Offload offload = Offload::None;
    std::optional<Loss> loss;          ///< Unset: the framework's default.
    std::optional<bool> tensorOverlap; ///< Unset: on if the framework supports it and it fits.

    [[nodiscard]] bool adapts() const { return method != Method::Full; }

    bool operator==(const Technique&) const = default;
};

/// One optimizer step's work.
struct Job {
    int sequenceLength = 4096; ///< Tokens.
    int globalBatch = 1024;    ///< Sequences.
    Technique technique;
    std::optional<Framework> framework; ///< Unset: textbook pricing, for no particular framework.
    std::optional<Bytes> nodeRam;       ///< Unset: that of the GPU's usual machine.

    [[nodiscard]] double tokens() const { return 1.0 * sequenceLength * globalBatch; }

    bool operator==(const Job&) const = default;
};

} // namespace shardwise
