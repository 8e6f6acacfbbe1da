#pragma once

#include "core/plan/Remedies.h"

#include <QJsonObject>

/// The JSON of `estimate` and `plan`. Its keys are a stable API: add, never rename.
namespace shardwise::io {

[[nodiscard]] QJsonObject toJson(const CostModel& costs, const Estimate& estimate, const Budget& budget);
/// `inputs` is the job for which no layout fits.
[[nodiscard]] QJsonObject toJson(const Remedies& remedies, const PlanInputs& inputs);

/// One row per layout, in the given order, with the scalar fields of its JSON.
[[nodiscard]] QString toCsv(const CostModel& costs, const std::vector<Estimate>& layouts,
                            const Layout& recommended, const Budget& budget);

} // namespace shardwise::io
