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

/// Of the layers' matrix products.
enum class Precision { Bf16, Fp8 };

/// LoRA freezes the model and trains small adapters beside its matrices. QLoRA also keeps those in 4 bits.
enum class Method { Full, Lora, Qlora };
enum class LoraTargets { All, Attention, QueryAndValue };

/// The first has a 32-bit copy of the weights and 32-bit moments. The others have no copy.
enum class Optimizer { Adam, AdamBf16, Adam8Bit };

/// What is kept in the host's memory.
enum class Offload { None, Optimizer, All };

/// A fused loss is one kernel that holds all logits. A chunked one never holds them all.
enum class Loss { Plain, Fused, Chunked };

/// How a step is computed.
struct Technique {
    AttentionKernel attention = AttentionKernel::Flash;
    std::optional<GradientPrecision> gradients; ///< Nothing for the framework's usual ones.
    Precision precision = Precision::Bf16;
    Method method = Method::Full;
    int loraRank = 16;
    LoraTargets loraTargets = LoraTargets::All;
    Optimizer optimizer = Optimizer::Adam;
    Offload offload = Offload::None;
    std::optional<Loss> loss;          ///< Nothing for the framework's usual one.
    std::optional<bool> tensorOverlap; ///< Nothing for wherever the framework can, and there is room.

    [[nodiscard]] bool adapts() const { return method != Method::Full; }

    bool operator==(const Technique&) const = default;
};

/// One optimizer step's work.
struct Job {
    int sequenceLength = 4096; ///< Tokens.
    int globalBatch = 1024;    ///< Sequences.
    Technique technique;
    std::optional<Framework> framework; ///< With one, time and memory are priced as it really runs.
    std::optional<Bytes> nodeRam;       ///< Nothing for what the GPU's usual machine has.

    [[nodiscard]] double tokens() const { return 1.0 * sequenceLength * globalBatch; }

    bool operator==(const Job&) const = default;
};

} // namespace shardwise
