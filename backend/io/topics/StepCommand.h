#pragma once

#include "io/topics/Topic.h"

namespace shardwise::io {

/// Simulates a training step with any mix of DP, TP and PP, including ones that the UI cannot draw.
[[nodiscard]] TopicCommand stepCommand();

} // namespace shardwise::io
