#pragma once

#include "core/simulate/StepSetup.h"

namespace shardwise::sim {

/// Forward, backward and the update, under any mix of DP, ZeRO, TP and PP. The setup has to be without fault.
[[nodiscard]] Trace trainOneStep(const StepSetup& setup, const ToyModel& model);

} // namespace shardwise::sim
