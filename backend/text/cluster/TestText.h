#pragma once

#include "core/cluster/Cluster.h"

#include <QStringList>

/// What a cluster's all-reduce tests show.
namespace shardwise::text {

[[nodiscard]] QStringList testFindings(const Cluster& cluster);

/// Warnings about the tests. With a GPU type, the results are also compared with the link speeds.
[[nodiscard]] QStringList testCaveats(const Cluster& cluster, const std::optional<GpuType>& gpu);

} // namespace shardwise::text
