#pragma once

#include "core/cost/CostModel.h"
#include "core/schedule/Schedule.h"

namespace shardwise {

struct TimedPass : ChunkPass {
    Seconds start = 0;
    Seconds end = 0;
};

struct Timetable {
    int microBatches = 0;
    std::vector<std::vector<TimedPass>> stages; ///< Each in the order that it runs.
    Seconds end = 0;
};

/// Plays the layout's schedule, with the micro-batches raised to whole rounds of it.
[[nodiscard]] Timetable timetableOf(const Layout& layout, const std::vector<Stage>& stages, int microBatches);

} // namespace shardwise
