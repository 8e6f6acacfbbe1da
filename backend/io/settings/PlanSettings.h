#pragma once

#include "core/plan/PlanInputs.h"
#include "io/settings/SettingTable.h"

namespace shardwise::io {

[[nodiscard]] SettingTable jobSettings(PlanInputs& inputs);

/// Each framework, and last the textbook's pricing. Unset, it stands for the job's usual framework.
[[nodiscard]] SettingRow frameworkSetting(PlanInputs& inputs);

/// In the order of `Setting`.
[[nodiscard]] SettingTable layoutSettings(Pins& pins);

/// All three.
[[nodiscard]] SettingTable planSettings(PlanInputs& inputs);

/// The settings that are not as they were `before`.
[[nodiscard]] QJsonObject changedSettings(PlanInputs before, PlanInputs inputs);

} // namespace shardwise::io
