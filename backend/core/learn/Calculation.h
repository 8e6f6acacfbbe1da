#pragma once

#include "core/SeededRandom.h"
#include "core/Units.h"
#include "core/layout/Layout.h"

namespace shardwise::exercise {

/// Two for each of the lessons from training memory to experts, in their order, and two for adapters.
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
    QuantisedState
};
inline constexpr int formulaCount = 20;

/// Of a layer's activations, for each token and each number of the model's width.
inline constexpr Bytes activationBytes = 34;
/// The part of those that TP leaves whole.
inline constexpr Bytes unsplitActivationBytes = 10;

/// An exercise that is one formula. Each formula uses a few of the givens.
struct Calculation {
    Formula formula = Formula::TrainingState;
    double parameters = 0;
    int layers = 0;
    int hidden = 0;
    int keyWidth = 0; ///< Of a token's key, and so of its value.
    int tokens = 0;
    int gpus = 0;
    int microBatches = 0;
    int pieceTokens = 0; ///< On each GPU of a ring that is small enough to count.
    int topK = 0;
    int rank = 0;
    int busiestLoad = 0; ///< In hundreds of tokens, against 4 on each of the other GPUs.
    ZeroStage zero = ZeroStage::None;
    Bytes gpuMemory = 0;
    Bytes payload = 0;
    BytesPerSecond bandwidth = 0;
    FlopsPerSecond speed = 0;
    Seconds backward = 0;
    double bubble = 0;

    /// In bytes, in seconds, as a share or as a count.
    [[nodiscard]] double answer() const;
    /// Of the payload, round a ring.
    [[nodiscard]] Seconds allReduceTime() const { return 2.0 * (gpus - 1) / gpus * payload / bandwidth; }
};

[[nodiscard]] Calculation drawCalculation(Formula formula, SeededRandom& random);

} // namespace shardwise::exercise
