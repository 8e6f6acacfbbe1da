#pragma once

#include "core/simulate/StepSetup.h"

namespace shardwise::sim {

/// Forward, backward and the update, under any mix of DP, ZeRO, TP and PP. `faultOf(setup)` must be empty.
[[nodiscard]] Trace trainOneStep(const StepSetup& setup, const ToyModel& model);

} // namespace shardwise::sim
