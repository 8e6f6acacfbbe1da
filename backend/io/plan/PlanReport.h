#pragma once

#include "core/plan/WhatIf.h"

#include <QJsonObject>

/// The JSON of `estimate` and `plan`. Its keys are a promise: add, never rename.
namespace shardwise::io {

[[nodiscard]] QJsonObject toJson(const CostModel& costs, const Estimate& estimate, double tokenBudget);
[[nodiscard]] QJsonObject toJson(const Remedies& remedies);

/// A row for each layout, in that order, with the figures of its JSON that are single values.
[[nodiscard]] QString toCsv(const CostModel& costs, const std::vector<Estimate>& layouts,
                            const Layout& recommended, double tokenBudget);

} // namespace shardwise::io
