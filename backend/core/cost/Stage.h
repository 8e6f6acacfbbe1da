#pragma once

#include "core/cost/BlockMemory.h"
#include "core/cost/Estimate.h"

namespace shardwise {

/// One pipeline stage of a layout, with the terms of its formulas.
struct Stage {
    StageContents contents;
    HeldWeights weights;
    double inFlight = 0; ///< Micro-batches whose activations it holds at its peak.
    StageMemory memory;
    ModelState onHost;   ///< Offloaded state per GPU.
    Seconds forward = 0; ///< Per micro-batch.
    Seconds backward = 0;
    Seconds gather = 0;  ///< One all-gather of its weights over the replicas.
    Seconds scatter = 0; ///< One reduce-scatter of its gradients.
    Seconds exposedDataParallel = 0;
};

} // namespace shardwise
