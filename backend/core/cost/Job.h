#pragma once

#include "core/Units.h"
#include "core/cost/Framework.h"

#include <optional>

namespace shardwise {

inline constexpr Range allowedSequenceLength{.least = 1, .most = 1 << 24};
inline constexpr Range allowedGlobalBatch{.least = 1, .most = 1 << 27};
inline constexpr Range allowedTokenBudget{.least = 1e6, .most = 1e17};

enum class AttentionKernel { Flash, Standard };
enum class GradientPrecision { Fp32, Bf16 };

/// How a step is computed.
struct Technique {
    AttentionKernel attention = AttentionKernel::Flash;
    GradientPrecision gradients = GradientPrecision::Fp32;

    bool operator==(const Technique&) const = default;
};

/// One optimizer step's work.
struct Job {
    int sequenceLength = 4096; ///< Tokens.
    int globalBatch = 1024;    ///< Sequences.
    Technique technique;
    std::optional<Framework> framework; ///< With one, memory is priced as it really keeps it.

    [[nodiscard]] double tokens() const { return 1.0 * sequenceLength * globalBatch; }
    [[nodiscard]] Bytes bytesPerGradient() const
    {
        return technique.gradients == GradientPrecision::Fp32 || framework == Framework::Torchtitan ? 4 : 2;
    }

    bool operator==(const Job&) const = default;
};

} // namespace shardwise
