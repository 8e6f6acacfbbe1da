#pragma once

#include "io/run/ServerCheck.h"

#include <QJsonObject>

namespace shardwise::io {

/// The JSON of `check`. Its keys are a stable API: add, never rename.
[[nodiscard]] QJsonObject toJson(const RunCheck& check);
[[nodiscard]] QJsonObject toJson(const ServerCheck& check);

} // namespace shardwise::io
