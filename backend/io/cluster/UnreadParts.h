#pragma once

#include "io/cluster/Paste.h"

namespace shardwise::io {

/// Output of similar but unsupported commands, and the first few unrecognised blocks of the paste.
[[nodiscard]] std::vector<UnreadPart> unreadPartsOf(const Paste& paste, const Cluster& read);

} // namespace shardwise::io
