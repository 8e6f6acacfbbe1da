#include "core/plan/Scaling.h"

#include "core/plan/LayoutSpace.h"

#include <algorithm>
#include <bit>

namespace shardwise {

std::vector<ScalingPoint> scaleOut(const CostModel& costs, const Pins& pins, const Watcher& watcher)
{
    constexpr int halvings = 3;
    const int given = costs.hardware().gpus;
    const int fewest = given >> std::min(halvings, std::countr_zero(static_cast<unsigned>(given)));
    std::vector<ScalingPoint> points;
    for (int gpus = fewest; gpus <= std::min(4 * given, mostGpus); gpus *= 2) {
        Hardware hardware = costs.hardware();
        hardware.gpus = gpus;
        const CostModel scaled(costs.model(), hardware, costs.job());
        if (LayoutSpace(scaled, pins).isTooLarge())
            break;
        const Ranking ranking = search(scaled, pins, 1, watcher);
        ScalingPoint& point = points.emplace_back(ScalingPoint{.gpus = gpus});
        if (ranking.recommended) {
            point.best = ranking.recommended;
            point.tokensPerSecond = scaled.tokensPerSecond(*point.best);
        }
    }
    return points;
}

} // namespace shardwise
