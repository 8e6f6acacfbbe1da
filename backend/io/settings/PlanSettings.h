#pragma once

#include "core/plan/Offers.h"
#include "io/settings/SettingTable.h"

namespace shardwise::io {

/// "4096", "4,096" or "4k".
[[nodiscard]] Read<double> readSequenceLength(const QString& typed, const QString& source);

[[nodiscard]] SettingTable jobSettings(PlanInputs& inputs);

/// The choices are each framework, then the generic (textbook) estimate. Unset means the job's default.
[[nodiscard]] SettingRow frameworkSetting(PlanInputs& inputs);

/// In the order of `Setting`.
[[nodiscard]] SettingTable layoutSettings(Pins& pins);

/// The job, framework and layout settings together.
[[nodiscard]] SettingTable planSettings(PlanInputs& inputs);

/// The deadline, and the most GPUs to rent.
[[nodiscard]] SettingTable rentalSettings(Rental& rental);
[[nodiscard]] SettingRow priceSetting(std::optional<double>& price);

/// The settings of `inputs` that differ from `before`.
[[nodiscard]] QJsonObject changedSettings(PlanInputs before, PlanInputs inputs);

} // namespace shardwise::io
