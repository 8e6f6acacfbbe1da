#pragma once

#include "io/run/RunCheck.h"

#include <QJsonObject>

namespace shardwise::io {

/// The JSON of `check`. Its keys are a stable API: add, never rename.
[[nodiscard]] QJsonObject toJson(const RunCheck& check);

} // namespace shardwise::io
