#include "core/cost/Layout.h"

#include <algorithm>

namespace shardwise {

std::expected<Layout, LayoutError> Layout::create(int gpus, Degrees degrees)
{
    const auto refusal = std::unexpected(LayoutError{.degrees = degrees, .gpus = gpus});
    if (std::min(
            {gpus, degrees.tp, degrees.pp, degrees.cp, degrees.ep, degrees.microBatch, degrees.virtualStages})
        < 1)
        return refusal;
    // One at a time, since a product could overflow.
    const int stage = gpus / degrees.pp;
    if (gpus % degrees.pp != 0 || stage % degrees.ep != 0 || stage % degrees.tp != 0
        || stage / degrees.tp % degrees.cp != 0)
        return refusal;

    degrees.sequenceParallel = degrees.sequenceParallel && degrees.tp > 1;
    degrees.virtualStages = degrees.pp > 1 ? degrees.virtualStages : 1;
    return Layout(stage / degrees.tp / degrees.cp, degrees);
}

} // namespace shardwise
