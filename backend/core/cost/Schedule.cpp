#include "core/cost/Schedule.h"

#include <utility>

namespace shardwise {
namespace {

/// Micro-batches go in rounds of PP, and each round visits a stage's chunks in turn.
ScheduledPass nthPass(const Layout& layout, int n, bool backward)
{
    const int turn = n % layout.chunks() / layout.pp();
    return {.microBatch = (n / layout.chunks() * layout.pp()) + (n % layout.pp()),
            .virtualStage = backward ? layout.virtualStages() - 1 - turn : turn,
            .backward = backward};
}

std::vector<ScheduledPass> orderOf(const Layout& layout, int stage, int microBatches)
{
    const int count = microBatches * layout.virtualStages();
    const int warmUp = std::min(count, warmUpChunks(layout, stage));
    std::vector<ScheduledPass> order;
    for (int n = 0; n < count + warmUp; ++n) {
        if (n < count)
            order.push_back(nthPass(layout, n, false));
        if (n >= warmUp)
            order.push_back(nthPass(layout, n - warmUp, true));
    }
    return order;
}

/// How far a micro-batch has come on its way through the chunks and back.
struct Progress {
    int passes = 0;
    Seconds time = 0;
};

} // namespace

Schedule schedule(const Layout& layout, const std::vector<Stage>& stages, int microBatches)
{
    if (layout.virtualStages() > 1)
        microBatches = divideRoundingUp(microBatches, layout.pp()) * layout.pp();
    Schedule result{.microBatches = microBatches};
    for (int stage = 0; stage < layout.pp(); ++stage)
        result.stages.push_back(orderOf(layout, stage, microBatches));

    std::vector<Progress> progress(microBatches);
    std::vector<std::size_t> placed(layout.pp());
    const auto placeNext = [&](int stage) {
        std::vector<ScheduledPass>& passes = result.stages[stage];
        std::size_t& next = placed[stage];
        if (next == passes.size())
            return false;
        ScheduledPass& pass = passes[next];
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
