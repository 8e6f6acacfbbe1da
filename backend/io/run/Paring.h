#pragma once

#include "io/run/RunFiles.h"

namespace shardwise::io {

/// Only the keys and words that a reading or a fix depends on. The rest may hold tokens and passwords.
[[nodiscard]] RunFiles pared(const RunFiles& files);

} // namespace shardwise::io
