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
    std::vector<std::vector<TimedPass>> stages; ///< Each stage's passes, in running order.
    Seconds end = 0;
};

/// Simulates the layout's schedule. `microBatches` is rounded up to a multiple of the schedule's round.
[[nodiscard]] Timetable timetableOf(const Layout& layout, const std::vector<Stage>& stages, int microBatches);

} // namespace shardwise
