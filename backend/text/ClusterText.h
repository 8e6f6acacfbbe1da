#pragma once

#include "core/cluster/Cluster.h"

#include <QStringList>

namespace shardwise::text {

/// "0–3, 6".
[[nodiscard]] QString gpuRanges(const GpuSet& gpus);

/// As the matrix prints it: "NV18", "SYS".
[[nodiscard]] QString pathName(Path path);

/// What the cluster means for a layout, in sentences. With a GPU type, the links get their speeds.
[[nodiscard]] QStringList findings(const Cluster& cluster, const std::optional<GpuType>& gpu);

/// What a layout takes from the cluster.
[[nodiscard]] QString takenFromCluster(const Interconnect& wires);

/// What was assumed, left out or found doubtful.
[[nodiscard]] QStringList caveats(const Cluster& cluster);

} // namespace shardwise::text
