#pragma once

#include "core/cluster/NodeTopology.h"

namespace shardwise {

/// GPUs that all have a fast link to one another.
struct FullMesh {
    GpuSet gpus;
    bool provenLargest = true;
};

/// Maximum clique is NP-hard, so the search has a work budget. No real machine comes near it.
[[nodiscard]] FullMesh largestFullMesh(const NodeTopology& node);

} // namespace shardwise
