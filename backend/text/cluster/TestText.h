#pragma once

#include "core/cluster/Cluster.h"

#include <QStringList>

/// What a cluster's all-reduce tests show.
namespace shardwise::text {

[[nodiscard]] QStringList testFindings(const Cluster& cluster);

/// With a GPU type, they are also held against the wiring.
[[nodiscard]] QStringList testCaveats(const Cluster& cluster, const std::optional<GpuType>& gpu);

} // namespace shardwise::text
