#pragma once

#include "core/cluster/Cluster.h"
#include "core/decide/Sizing.h"

#include <QJsonObject>

/// The JSON of the `cluster` and `size` commands. Its keys are a stable API: see docs/command-line.md.
namespace shardwise::io {

[[nodiscard]] QJsonObject toJson(const Cluster& cluster, const std::optional<GpuType>& gpu);
[[nodiscard]] QJsonObject toJson(const Sizing& sizing);

} // namespace shardwise::io
