#pragma once

#include "core/model/Model.h"

#include <QJsonObject>

namespace shardwise::io {

/// The command line's JSON. Its keys are a promise: add, never rename. See docs/command-line.md.
[[nodiscard]] QJsonObject toJson(const Model& model);

} // namespace shardwise::io
