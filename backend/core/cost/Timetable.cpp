#include "core/cost/Timetable.h"

#include <utility>

namespace shardwise {
namespace {

/// How far a micro-batch has come on its way through the chunks and back.
struct Progress {
    int passes = 0;
    Seconds time = 0;
};

} // namespace

Timetable timetableOf(const Layout& layout, const std::vector<Stage>& stages, int microBatches)
{
    const PricedSchedule& schedule = scheduleOf(layout);
    microBatches = divideRoundingUp(microBatches, schedule.round(layout)) * schedule.round(layout);
    Timetable result{.microBatches = microBatches};
    for (int stage = 0; stage < layout.pp(); ++stage) {
        std::vector<TimedPass>& passes = result.stages.emplace_back();
        for (const ChunkPass& pass : schedule.order(layout, stage, microBatches))
            passes.push_back({pass});
    }

    std::vector<Progress> progress(microBatches);
    std::vector<std::size_t> placed(layout.pp());
    const auto placeNext = [&](int stage) {
        std::vector<TimedPass>& passes = result.stages[stage];
        std::size_t& next = placed[stage];
        if (next == passes.size())
            return false;
        TimedPass& pass = passes[next];
        Progress& before = progress[pass.microBatch];
        const int chunk = stage + (pass.virtualStage * layout.pp());
        if (before.passes != (pass.backward ? (2 * layout.chunks()) - 1 - chunk : chunk))
            return false;
        const Seconds whole = pass.backward ? stages[stage].backward : stages[stage].forward;
        pass.start = std::max(before.time, next == 0 ? 0 : passes[next - 1].end);
        pass.end = pass.start + (whole / layout.virtualStages());
        before = {.passes = before.passes + 1, .time = pass.end};
        result.end = std::max(result.end, pass.end);
        ++next;
        return true;
    };
    for (bool moved = true; std::exchange(moved, false);) {
        for (int stage = 0; stage < layout.pp(); ++stage) {
            while (placeNext(stage))
                moved = true;
        }
    }
    return result;
}

} // namespace shardwise
