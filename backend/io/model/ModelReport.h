#pragma once

#include "core/model/Model.h"

#include <QJsonObject>

namespace shardwise::io {

/// The JSON of `model`. Its keys are a stable API: add, never rename. See docs/command-line.md.
[[nodiscard]] QJsonObject toJson(const Model& model);

} // namespace shardwise::io
