#pragma once

#include "core/cost/CostModel.h"

namespace shardwise {

/// One chunk of layers working on one micro-batch.
struct ScheduledPass {
    int microBatch = 0;
    int virtualStage = 0;
    bool backward = false;
    Seconds start = 0;
    Seconds end = 0;
};

struct Schedule {
    int microBatches = 0;
    std::vector<std::vector<ScheduledPass>> stages; ///< Each in the order that it runs.
    Seconds end = 0;
};

/// Plays 1F1B, interleaved if the layout is. Interleaving rounds the micro-batches up to a multiple of PP.
[[nodiscard]] Schedule schedule(const Layout& layout, const std::vector<Stage>& stages, int microBatches);

} // namespace shardwise
