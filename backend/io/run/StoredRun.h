#pragma once

#include "io/JsonFields.h"
#include "io/run/RunFiles.h"

/// A user's run as a workspace keeps it. This is a stored format: see docs/formats.md.
namespace shardwise::io {

/// Give it `pared` files, so that nothing is stored that was not read.
[[nodiscard]] QJsonObject toJson(const RunFiles& files);
[[nodiscard]] RunFiles readStoredRun(JsonFields& fields);

} // namespace shardwise::io
