#pragma once

#include "scenes/ScreenFormat.h"

namespace shardwise {

/// Decide has no state beyond the scenario and its step.
[[nodiscard]] ScreenFormat decideFormat();

} // namespace shardwise
