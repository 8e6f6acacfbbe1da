#pragma once

#include "core/decide/Decision.h"

#include <QJsonArray>
#include <QJsonObject>

/// The JSON of `decide`. Its keys are a stable API: add, never rename. See docs/command-line.md.
namespace shardwise::io {

[[nodiscard]] QJsonObject toJson(const Decision& decision);

/// The `estimate` options under which the layout fits. Null if it does not run.
[[nodiscard]] QJsonValue runsWith(const FitCheck& fitCheck);

/// The keys of the model and hardware properties that were assumed rather than given.
[[nodiscard]] QJsonArray assumedIn(const Model& model, const Hardware& hardware);

} // namespace shardwise::io
