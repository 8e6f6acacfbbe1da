#pragma once

#include "scenes/ScreenFormat.h"

namespace shardwise {

struct PlanState {
    /// Figure and Plot each have two variants, which the flags below select.
    enum class Detail { Memory, Time, Figure, Plot };

    std::optional<LayoutSettings> layout; ///< The open layout. Unset means the recommended one.
    Detail detail = Detail::Memory;
    bool scalingShown = false; ///< Plot shows scaling instead of time against memory.
    bool ranksShown = false;   ///< Figure shows the ranks instead of the timeline.

    bool operator==(const PlanState&) const = default;
};

/// The "plan" object also stores the scenario's job and pins.
[[nodiscard]] ScreenFormat planFormat();

} // namespace shardwise
