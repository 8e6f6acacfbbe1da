#pragma once

#include "core/plan/Offers.h"
#include "viewmodels/plan/Plot.h"

namespace shardwise {

/// Cost against time. Its points are each type's best count, the cheapest first, and its curves have all
/// their counts. The reference is the deadline.
[[nodiscard]] Plot costPlot(const Comparison& comparison);

} // namespace shardwise
