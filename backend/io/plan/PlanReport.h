#pragma once

#include "core/plan/Remedies.h"

#include <QJsonObject>

/// The JSON of `estimate` and `plan`. Its keys are a promise: add, never rename.
namespace shardwise::io {

[[nodiscard]] QJsonObject toJson(const CostModel& costs, const Estimate& estimate, const Budget& budget);
/// `inputs` are those in which nothing fits.
[[nodiscard]] QJsonObject toJson(const Remedies& remedies, const PlanInputs& inputs);

/// A row for each layout, in that order, with the figures of its JSON that are single values.
[[nodiscard]] QString toCsv(const CostModel& costs, const std::vector<Estimate>& layouts,
                            const Layout& recommended, const Budget& budget);

} // namespace shardwise::io
