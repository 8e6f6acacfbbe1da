#include "core/layout/Layout.h"

#include <algorithm>

namespace shardwise {

std::optional<Layout> Layout::create(int gpus, LayoutSettings settings)
{
    if (std::min({gpus, settings.tp, settings.pp, settings.cp, settings.ep, settings.microBatch,
                  settings.virtualStages})
        < 1)
        return std::nullopt;
    // Divide by one degree at a time, since their product could overflow.
    const int stage = gpus / settings.pp;
    if (gpus % settings.pp != 0 || stage % settings.ep != 0 || stage % settings.tp != 0
        || stage / settings.tp % settings.cp != 0)
        return std::nullopt;

    settings.sequenceParallel = settings.sequenceParallel && settings.tp > 1;
    settings.virtualStages = settings.pp > 1 ? settings.virtualStages : 1;
    return Layout(stage / settings.tp / settings.cp, settings);
}

} // namespace shardwise
