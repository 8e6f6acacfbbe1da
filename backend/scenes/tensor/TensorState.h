#pragma once

#include "core/cost/Collectives.h"
#include "core/tensor/TensorSetup.h"
#include "scenes/RoundState.h"
#include "scenes/ScreenFormat.h"

namespace shardwise {

struct TensorState {
    static constexpr Range allowedStepDuration{.least = 80, .most = 60'000};

    TensorSetup setup{.shape = {.gpus = 4}}; ///< What the user has made. A challenge only borrows the figure.
    bool oneAtATime = false;
    bool labels = true;
    int stepDuration = 420; ///< Milliseconds.
    bool ringOpen = false;
    int coveredStep = 0; ///< Of the pass, while the ring is open and the scene's step is the ring's.
    Reach link = Reach::FastGroup; ///< Of the timing bars.
    QuizState quiz;

    bool operator==(const TensorState&) const = default;
};

[[nodiscard]] ScreenFormat tensorFormat();

} // namespace shardwise
