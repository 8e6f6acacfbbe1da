#pragma once

#include "core/cost/CostModel.h"
#include "core/plan/LayoutFault.h"

#include <expected>

namespace shardwise {

/// The layout that these settings make of the job, if arithmetic allows one. They must be positive.
[[nodiscard]] std::expected<Layout, fault::BadLayout> layoutFor(const CostModel& costs,
                                                                LayoutSettings settings);

/// What keeps a framework from training the model as it is shipped. Its layouts can still be priced.
[[nodiscard]] std::optional<fault::BadLayout> objectionOf(Framework framework, const CostModel& costs);

/// What keeps a framework from running a layout that arithmetic allows.
[[nodiscard]] std::optional<fault::BadLayout> objectionOf(Framework framework, const CostModel& costs,
                                                          const Layout& layout);

} // namespace shardwise
