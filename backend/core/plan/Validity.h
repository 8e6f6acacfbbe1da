#pragma once

#include "core/cost/CostModel.h"
#include "core/plan/LayoutFault.h"

#include <expected>

namespace shardwise {

/// Builds the layout, or names the size or divisibility rule that it breaks. The settings must be positive.
[[nodiscard]] std::expected<Layout, fault::BadLayout> layoutFor(const CostModel& costs,
                                                                LayoutSettings settings);

/// What keeps a framework from training the model as it is shipped. Its layouts can still be priced.
[[nodiscard]] std::optional<fault::BadLayout> objectionOf(Framework framework, const CostModel& costs);

/// Why a framework cannot run a layout that `layoutFor` accepts.
[[nodiscard]] std::optional<fault::BadLayout> objectionOf(Framework framework, const CostModel& costs,
                                                          const Layout& layout);

} // namespace shardwise
