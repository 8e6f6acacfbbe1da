#pragma once

#include "core/cost/StatePlacement.h"

namespace shardwise {

/// Traffic of one kind, for one micro-batch on an average stage.
struct Traffic {
    Bytes payload = 0;
    double count = 0;
    Seconds each = 0;
};

/// The memory traffic of one optimizer step.
struct Sweep {
    Bytes bytes = 0;
    BytesPerSecond rate = 0;

    [[nodiscard]] Seconds time() const { return bytes / rate; }
};

/// The intermediate figures behind an estimate, as the cost model used them.
struct Terms {
    double tokens = 0; ///< Per micro-batch and GPU.
    StatePlacement placement;

    FlopsPerSecond matrixRate = 0;
    double attentionRate = 0; ///< FLOP/s with flash attention, otherwise bytes/s.
    BytesPerSecond streamingRate = 0;

    Traffic allReduces;
    Seconds overlappedAllReduces = 0; ///< The all-reduce time that TP overlap hides.
    Traffic keyRings;                 ///< Ring attention, once per layer. Only the exposed time counts.
    Traffic allToAlls;
    Traffic sends;
    Seconds tiedEmbeddingSync = 0;

    Seconds beat = 0;    ///< Forward plus backward time of one micro-batch on an average stage.
    Seconds filling = 0; ///< The bubble if the stages were balanced and sends were free.
    Sweep optimizerOnGpu;
    Sweep optimizerOnHost;
};

} // namespace shardwise
