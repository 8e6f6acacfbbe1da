#pragma once

#include "scenes/ScreenFormat.h"

namespace shardwise {

struct PlanState {
    std::optional<LayoutSettings> layout; ///< The one that is open. Nothing for the recommended one.
    bool scalingShown = false;            ///< In place of time against memory.
    bool ranksShown = false;              ///< In place of the timeline.

    bool operator==(const PlanState&) const = default;
};

/// Its "plan" also holds the scenario's job and pins.
[[nodiscard]] ScreenFormat planFormat();

} // namespace shardwise
