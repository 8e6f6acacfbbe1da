#pragma once

#include "io/cluster/Paste.h"

namespace shardwise::io {

/// The look-alikes in a paste, and the first few stretches of it that belong to no known output.
[[nodiscard]] std::vector<UnreadPart> unreadPartsOf(const Paste& paste, const Cluster& read);

} // namespace shardwise::io
