#pragma once

#include "core/serve/Workload.h"
#include "io/settings/SettingTable.h"

namespace shardwise::io {

[[nodiscard]] SettingTable workloadSettings(Workload& workload);

/// Refuses a workload whose settings contradict one another.
[[nodiscard]] Read<void> checkWorkload(const Workload& workload);

} // namespace shardwise::io
