#pragma once

#include "core/serve/ServingPlan.h"

#include <QJsonObject>

/// The JSON of `serve`. Its keys are a stable API: add, never rename.
namespace shardwise::io {

[[nodiscard]] QJsonObject toJson(const ServingModel& served, const ServingEstimate& estimate);
[[nodiscard]] QJsonObject toJson(const ServingPlan& plan, const std::vector<ServingRemedy>& remedies);

} // namespace shardwise::io
