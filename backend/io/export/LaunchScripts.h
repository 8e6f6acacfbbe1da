#pragma once

#include "core/cluster/Cluster.h"
#include "io/export/Target.h"

namespace shardwise::io {

/// torchrun starts the same number of ranks on every node.
struct NodeUse {
    int nodes = 1;
    int gpusEach = 1;
};

[[nodiscard]] NodeUse nodeUseOf(const Hardware& hardware);

[[nodiscard]] QString launchScript(const PlannedRun& run, const LaunchParts& parts, const Cluster& cluster);
[[nodiscard]] QString slurmScript(const PlannedRun& run);

} // namespace shardwise::io
