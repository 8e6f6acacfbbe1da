#pragma once

#include "core/cost/Job.h"
#include "core/layout/Layout.h"

namespace shardwise {

/// What a node's RAM holds besides offload: its ranks' processes, and the model while it is loaded or saved.
[[nodiscard]] Bytes hostMemoryToStart(double parameters, const Job& job, const Layout& layout,
                                      int ranksOnNode);

} // namespace shardwise
