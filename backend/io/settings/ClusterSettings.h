#pragma once

#include "core/cluster/Wiring.h"
#include "io/settings/SettingTable.h"

namespace shardwise::io {

/// In the order of the Cluster screen's checklist. Rows with `help` are also command-line options.
[[nodiscard]] SettingTable clusterSettings(ClusterOverrides& typed);

} // namespace shardwise::io
