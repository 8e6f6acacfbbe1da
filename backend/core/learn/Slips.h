#pragma once

#include "core/learn/Calculation.h"

namespace shardwise::exercise {

/// A wrong method that students often use.
enum class Mistake {
    OnlyWeights,
    NoOptimizer,
    OneLayer,
    NumbersForBytes,
    OwnPieceSent, ///< The factor (n - 1) / n is left out.
    HalfAnAllReduce,
    OnePiece,
    NoOverlap,
    OtherStage,
    NoSecondGather,
    ExtraGather,
    KeptForSaved,
    OverWork, ///< The bubble is compared with the work, not with the whole step.
    AllStagesIdle,
    WholeSequence,
    AllRounds,
    NoMask,
    NotItself,
    OneVisit,
    BusiestWaits,
    OneMatrix,
    NoAdapters,
    NotQuantised,
    OnlyKeys,
    OneGpuReads
};

struct Slip {
    Mistake mistake = Mistake::OnlyWeights;
    double answer = 0; ///< In the unit of `Calculation::answer`.
};

/// What each wrong method makes of this calculation, the likeliest first.
[[nodiscard]] std::vector<Slip> slipsOf(const Calculation& calculation);

} // namespace shardwise::exercise
