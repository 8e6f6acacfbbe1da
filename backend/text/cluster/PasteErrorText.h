#pragma once

#include "core/cluster/Cluster.h"

#include <QString>

namespace shardwise::text {

/// What the output is, and which command to run instead.
[[nodiscard]] QString causeOf(WrongPaste kind);

} // namespace shardwise::text
