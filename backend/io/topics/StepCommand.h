#pragma once

#include "io/topics/Topic.h"

namespace shardwise::io {

/// A training step in any mix of DP, TP and PP, which goes beyond what the figures can draw.
[[nodiscard]] TopicCommand stepCommand();

} // namespace shardwise::io
