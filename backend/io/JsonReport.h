#pragma once

#include "core/decision/Decision.h"

#include <QJsonObject>

/// The command line's JSON. Its keys are a promise: add, never rename. See docs/command-line.md.
namespace shardwise::io {

[[nodiscard]] QJsonObject toJson(const Model& model);
[[nodiscard]] QJsonObject toJson(const Decision& decision);

} // namespace shardwise::io
