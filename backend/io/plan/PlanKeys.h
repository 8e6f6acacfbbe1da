#pragma once

#include "core/cost/Accuracy.h"
#include "core/cost/Parts.h"
#include "core/plan/PlanInputs.h"
#include "text/InputError.h"

#include <QJsonObject>
#include <QStringList>

/// How JSON, CSV and the command line spell a layout and the parts of its estimate.
namespace shardwise::io {

/// "micro_batch".
[[nodiscard]] QString keyOf(Setting setting);
/// The words for a setting's values, from 0. Empty where they are numbers.
[[nodiscard]] QStringList valueKeys(Setting setting);
[[nodiscard]] QJsonValue toJson(Setting setting, int value);

[[nodiscard]] QString keyOf(TimePart part);
[[nodiscard]] QString keyOf(MemoryPart part);
[[nodiscard]] QString keyOf(FitVerdict verdict);
[[nodiscard]] QString keyOf(Unvalidated what);
[[nodiscard]] QString keyOf(Framework framework);
/// Those of `allFrameworks`.
[[nodiscard]] QStringList frameworkKeys();

/// Those, and last "generic" for the textbook's pricing.
[[nodiscard]] QStringList pricingKeys();
/// An index into these. Nothing stands for the job's usual framework.
[[nodiscard]] std::optional<int> pricingOf(const PlanInputs& inputs);
void setPricing(PlanInputs& inputs, std::optional<int> index);

[[nodiscard]] Read<int> readSetting(Setting setting, const QString& typed, const QString& source);
} // namespace shardwise::io
