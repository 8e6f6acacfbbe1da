#pragma once

#include "core/InputError.h"
#include "core/plan/PlanInputs.h"

#include <QJsonObject>
#include <QStringList>

/// How JSON, CSV and the command line spell a job and a layout.
namespace shardwise::io {

/// "micro_batch".
[[nodiscard]] QString keyOf(Setting setting);
/// The words for a setting's values, from 0. Empty where they are numbers.
[[nodiscard]] QStringList valueKeys(Setting setting);
[[nodiscard]] QJsonValue toJson(Setting setting, int value);

/// Each in the order of its enumeration.
[[nodiscard]] QStringList frameworkKeys();
[[nodiscard]] QStringList attentionKeys();
[[nodiscard]] QStringList precisionKeys();

[[nodiscard]] Read<int> readSetting(Setting setting, const QString& typed, const QString& source);
/// "4096", "4,096" or "4k".
[[nodiscard]] Read<int> readSequenceLength(const QString& typed, const QString& source);
/// "15T", "300B" or "2e12".
[[nodiscard]] Read<double> readTokenBudget(const QString& typed, const QString& source);

} // namespace shardwise::io
