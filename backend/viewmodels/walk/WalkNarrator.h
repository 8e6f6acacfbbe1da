#pragma once

#include "viewmodels/shell/Announcer.h"
#include "viewmodels/walk/Walk.h"
#include "viewmodels/walk/WalkStepper.h"

namespace shardwise {

/// Announces the move that the stepper just made. A step is too short for a sentence, so a walk that
/// runs by itself gets a few words a question; one stepped by hand gets the full sentences.
void narrate(WalkStepper::Move move, const Walk& walk, const WalkStepper& stepper, Announcer& announcer);

/// The announcement for an attempt to step past either end.
[[nodiscard]] QString whyStuck(const WalkStepper& stepper);

/// The last answer with its arithmetic, or at the end the verdict.
[[nodiscard]] QString reasonOf(const Walk& walk, const WalkStepper& stepper);

} // namespace shardwise
