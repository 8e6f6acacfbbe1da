#pragma once

#include "core/decide/Decision.h"

#include <QJsonArray>
#include <QJsonObject>

/// The command line's JSON. Its keys are a promise: add, never rename. See docs/command-line.md.
namespace shardwise::io {

[[nodiscard]] QJsonObject toJson(const Decision& decision);

/// The options with which `estimate` says that the layout fits, or null.
[[nodiscard]] QJsonValue runsWith(const FitCheck& fitCheck);

/// What of the model and the hardware is only assumed.
[[nodiscard]] QJsonArray assumedIn(const Model& model, const Hardware& hardware);

} // namespace shardwise::io
