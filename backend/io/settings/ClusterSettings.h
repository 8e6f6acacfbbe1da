#pragma once

#include "core/cluster/Wiring.h"
#include "io/settings/SettingTable.h"

namespace shardwise::io {

/// In the order of Cluster's checklist. Those with a `help` are also options.
[[nodiscard]] SettingTable clusterSettings(ClusterOverrides& typed);

} // namespace shardwise::io
