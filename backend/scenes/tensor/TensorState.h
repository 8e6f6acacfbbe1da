#pragma once

#include "core/cost/Collectives.h"
#include "core/tensor/TensorSetup.h"
#include "scenes/RoundState.h"
#include "scenes/ScreenFormat.h"

namespace shardwise {

struct TensorState {
    static constexpr Range allowedStepDuration{.least = 80, .most = 60'000};

    TensorSetup setup{.shape = {.gpus = 4}}; ///< The user's setup; a challenge does not change it.
    bool oneAtATime = false;
    bool labels = true;
    int stepDuration = 420; ///< Milliseconds.
    bool ringOpen = false;
    int coveredStep = 0;           ///< The pass's step, saved while the scene's step drives the open ring.
    Reach link = Reach::FastGroup; ///< The link that the timing bars assume.
    QuizState quiz;

    bool operator==(const TensorState&) const = default;
};

[[nodiscard]] ScreenFormat tensorFormat();

} // namespace shardwise
