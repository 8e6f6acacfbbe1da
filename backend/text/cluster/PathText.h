#pragma once

#include "core/cluster/Hardware.h"
#include "core/cluster/NodeTopology.h"

#include <QString>

namespace shardwise::text {

/// "GPU 3", "NIC 0" or "mlx5_0".
[[nodiscard]] QString deviceName(const NodeTopology& node, int device);

/// What a path of this kind crosses, in a few words.
[[nodiscard]] QString pathMeaning(Path::Kind kind);

/// What the path between two devices crosses and how fast it is.
[[nodiscard]] QString describePath(const NodeTopology& node, int from, int to, const GpuType& gpu);

} // namespace shardwise::text
