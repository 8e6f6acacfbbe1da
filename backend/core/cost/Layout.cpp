#include "core/cost/Layout.h"

#include <algorithm>

namespace shardwise {

std::expected<Layout, LayoutError> Layout::create(int gpus, Degrees degrees)
{
    const bool positive = gpus > 0 && degrees.tp > 0 && degrees.pp > 0;
    if (!positive || gpus % degrees.tp != 0 || (gpus / degrees.tp) % degrees.pp != 0)
        return std::unexpected(LayoutError{.degrees = degrees, .gpus = gpus});
    return Layout(gpus, degrees);
}

LayerSpan layersOfStage(int layers, int stages, int stage)
{
    const int each = layers / stages;
    const int spare = layers % stages;
    return {.first = (stage * each) + std::min(stage, spare), .count = each + (stage < spare ? 1 : 0)};
}

} // namespace shardwise
