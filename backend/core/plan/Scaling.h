#pragma once

#include "core/plan/Search.h"

namespace shardwise {

struct ScalingPoint {
    int gpus = 0;
    std::optional<Estimate> best;
    double tokensPerSecond = 0;
};

/// The same job on an eighth of the GPUs, and on each doubling up to four times as many.
[[nodiscard]] std::vector<ScalingPoint> scaleOut(const CostModel& costs, const Pins& pins,
                                                 const Watcher& watcher = {});

} // namespace shardwise
