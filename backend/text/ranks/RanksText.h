#pragma once

#include "core/cluster/Hardware.h"
#include "core/layout/Layout.h"

#include <QString>

/// The figure of a layout's ranks, in words.
namespace shardwise::text {

[[nodiscard]] QString describeGrid(const Layout& layout);

/// The GPUs of one replica's stage, and what they hold.
[[nodiscard]] QString describeBox(const Layout& layout, int layers, int replica, int stage);

/// "layers 1–16", or under interleaving how many chunks of them.
[[nodiscard]] QString layersOnStage(const Layout& layout, int layers, int stage);

/// "ranks 0 to 7, on 1 node, over NVLink at 370 GB/s", for the group that holds rank 0.
[[nodiscard]] QString placeOfGroup(Group group, const Hardware& hardware);

} // namespace shardwise::text
