#pragma once

#include "viewmodels/plan/PlanSearch.h"
#include "viewmodels/plan/Plot.h"

namespace shardwise {

/// Step time against memory. The contenders come first, in their order. The reference is the capacity.
[[nodiscard]] Plot tradeOffPlot(const PlanResult& result);

} // namespace shardwise
