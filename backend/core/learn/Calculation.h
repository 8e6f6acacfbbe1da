#pragma once

#include "core/SeededRandom.h"
#include "core/Units.h"
#include "core/layout/Layout.h"

namespace shardwise::exercise {

/// Two formulas per lesson, in lesson order from training memory to experts, then for adapters and for
/// serving.
enum class Formula {
    TrainingState,
    LargestModel,
    Activations,
    LayerInputs,
    AllReduceTime,
    AllGatherBytes,
    TokensToHide,
    ExposedTime,
    ZeroMemory,
    ZeroTraffic,
    TpTraffic,
    SequenceParallel,
    Bubble,
    MicroBatchesNeeded,
    KeysPerRound,
    BusiestScores,
    ExpertTraffic,
    ExpertIdle,
    AdapterWeights,
    QuantisedState,
    CacheSize,
    DecodingSpeed
};
inline constexpr int formulaCount = 22;

/// Activation bytes per layer, token and hidden dimension.
inline constexpr Bytes activationBytes = 34;
/// The part of those bytes that TP does not split.
inline constexpr Bytes unsplitActivationBytes = 10;

/// An exercise that is one formula. Each formula uses a few of the givens.
struct Calculation {
    Formula formula = Formula::TrainingState;
    double parameters = 0;
    int layers = 0;
    int hidden = 0;
    int keyWidth = 0; ///< The width of a token's key, and also of its value.
    int tokens = 0;
    int gpus = 0;
    int microBatches = 0;
    int pieceTokens = 0; ///< Tokens per GPU, in a ring small enough to count by hand.
    int topK = 0;
    int rank = 0;
    int busiestLoad = 0; ///< In hundreds of tokens. Every other GPU has 4.
    ZeroStage zero = ZeroStage::None;
    Bytes gpuMemory = 0;
    Bytes payload = 0;
    BytesPerSecond bandwidth = 0;
    FlopsPerSecond speed = 0;
    Seconds backward = 0;
    double bubble = 0;

    /// The unit depends on the formula: bytes, seconds, a fraction or a count.
    [[nodiscard]] double answer() const;
    /// A GPU's memory is about a hundred times as fast as the network.
    [[nodiscard]] BytesPerSecond memoryBandwidth() const { return 100 * bandwidth; }
    /// A ring all-reduce of `payload`.
    [[nodiscard]] Seconds allReduceTime() const { return 2.0 * (gpus - 1) / gpus * payload / bandwidth; }
};

/// Released seeds depend on every draw that these two make, so neither may change.
[[nodiscard]] Calculation drawCalculation(Formula formula, SeededRandom& random);
/// From more values than a self-check has, so that two students seldom get the same answer.
[[nodiscard]] Calculation drawForHomework(Formula formula, SeededRandom& random);

} // namespace shardwise::exercise
