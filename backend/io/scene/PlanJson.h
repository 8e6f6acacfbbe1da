#pragma once

#include "io/scene/JsonFields.h"
#include "io/scene/Scene.h"

/// The "plan" of a scene.
namespace shardwise::io {

/// Changes what the object names. A null unsets its key.
void readPlan(JsonFields fields, PlanInputs& inputs, PlanView& view);

[[nodiscard]] QJsonObject toJson(const PlanInputs& inputs, const PlanView& view);

} // namespace shardwise::io
