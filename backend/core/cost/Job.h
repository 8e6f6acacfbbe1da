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

/// DPO trains on pairs of a chosen and a rejected answer.
enum class Objective { NextToken, Dpo };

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

    Objective objective = Objective::NextToken;
    bool reference = true; ///< DPO runs its reference model in each step, and has not done so beforehand.
    std::optional<int> typicalLength; ///< Of an example. Unset: each is as long as the sequence.
    bool packs = false;               ///< Short examples are joined into full sequences, and not padded.

    [[nodiscard]] bool adapts() const { return method != Method::Full; }
    [[nodiscard]] int sequencesPerExample() const { return objective == Objective::Dpo ? 2 : 1; }
    [[nodiscard]] bool runsReference() const { return objective == Objective::Dpo && reference; }
    /// Whether only a framework for fine-tuning can run it.
    [[nodiscard]] bool needsFineTuner() const { return adapts() || objective == Objective::Dpo; }

    bool operator==(const Technique&) const = default;
};

/// What a measured run says of the estimates. The model's state is counted exactly, so it is left alone.
struct Correction {
    double time = 1;
    double working = 1; ///< Scales the activations, logits and buffers, if less memory was measured.
    Bytes extra = 0;    ///< Adds to the buffers, if more memory was measured.

    bool operator==(const Correction&) const = default;
};

/// One optimizer step's work.
struct Job {
    int sequenceLength = 4096; ///< Tokens.
    int globalBatch = 1024;    ///< Sequences, or with DPO pairs of them.
    Technique technique;
    std::optional<Framework> framework; ///< Unset: textbook pricing, for no particular framework.
    std::optional<Bytes> nodeRam;       ///< Unset: that of the GPU's usual machine.
    std::optional<Correction> correction;

    /// The tokens of a typical example, over which attention reaches.
    [[nodiscard]] int exampleLength() const;
    /// The typical length of a micro-batch, which is padded to its longest example.
    [[nodiscard]] int paddedLength(int microBatch) const;
    /// The tokens of a step, without the padding.
    [[nodiscard]] double tokens() const;

    bool operator==(const Job&) const = default;
};

} // namespace shardwise
