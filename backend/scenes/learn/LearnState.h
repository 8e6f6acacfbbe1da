#pragma once

#include "scenes/RoundState.h"
#include "scenes/ScreenFormat.h"

namespace shardwise {

struct LearnState {
    std::optional<int> selfCheckSeed; ///< While one is being asked.
    RoundState round;

    bool operator==(const LearnState&) const = default;
};

[[nodiscard]] ScreenFormat learnFormat();

} // namespace shardwise
