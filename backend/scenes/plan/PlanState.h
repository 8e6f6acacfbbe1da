#pragma once

#include "scenes/ScreenFormat.h"

namespace shardwise {

struct PlanState {
    /// The last two each stand for a pair, of which the flags below pick one.
    enum class Detail { Memory, Time, Figure, Plot };

    std::optional<LayoutSettings> layout; ///< The one that is open. Nothing for the recommended one.
    Detail detail = Detail::Memory;
    bool scalingShown = false; ///< As the plot, in place of time against memory.
    bool ranksShown = false;   ///< As the figure, in place of the timeline.

    bool operator==(const PlanState&) const = default;
};

/// Its "plan" also holds the scenario's job and pins.
[[nodiscard]] ScreenFormat planFormat();

} // namespace shardwise
