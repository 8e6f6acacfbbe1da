#pragma once

#include "io/topics/Topic.h"

/// Setting rows and helpers that several topics share.
namespace shardwise::io::toy {

[[nodiscard]] SettingRow count(const QString& key, int& value, Range allowed, const QString& label,
                               const QString& help = {}, const QString& valueName = QStringLiteral("N"));
[[nodiscard]] SettingRow tucked(SettingRow row, const QString& hint = {});

[[nodiscard]] SettingRow gpus(int& value, Range allowed);
[[nodiscard]] SettingRow tokens(int& value, Range allowed);
[[nodiscard]] SettingRow microBatches(int& value, Range allowed);
[[nodiscard]] SettingRow zero(ZeroStage& value);
[[nodiscard]] SettingRow schedule(Schedule::Kind& value);
[[nodiscard]] SettingRow overlap(bool& value);
[[nodiscard]] SettingRow width(int& value);
[[nodiscard]] SettingRow linkSpeed(int& value);

/// The fault's message, or empty if there is no fault.
[[nodiscard]] QString problemOf(const std::optional<fault::BadStep>& fault);

[[nodiscard]] Fact timeFact(sim::Ticks time);
[[nodiscard]] QStringList stepFactNames();
[[nodiscard]] QList<Fact> stepFacts(const sim::StepSetup& setup);

} // namespace shardwise::io::toy
