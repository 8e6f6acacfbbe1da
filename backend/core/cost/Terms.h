#pragma once

#include "core/cost/StatePlacement.h"

namespace shardwise {

/// Traffic of one kind, for one micro-batch on an average stage.
struct Traffic {
    Bytes payload = 0;
    double count = 0;
    Seconds each = 0;
};

/// Memory that the optimizer goes through in a step.
struct Sweep {
    Bytes bytes = 0;
    BytesPerSecond rate = 0;

    [[nodiscard]] Seconds time() const { return bytes / rate; }
};

/// The arithmetic behind an estimate, in the figures that the cost model priced it with.
struct Terms {
    double tokens = 0; ///< Of a micro-batch, on one GPU.
    StatePlacement placement;

    FlopsPerSecond matrixRate = 0;
    double attentionRate = 0; ///< FLOPs a second with flash attention, and else bytes a second.
    BytesPerSecond streamingRate = 0;

    Traffic allReduces;
    Seconds overlappedAllReduces = 0; ///< What overlap hides of them.
    Traffic keyRings;                 ///< One a layer. Its time is what attention does not hide.
    Traffic allToAlls;
    Traffic sends;
    Seconds tiedEmbeddingSync = 0;

    Seconds beat = 0;    ///< One micro-batch on an average stage.
    Seconds filling = 0; ///< The bubble that even stages without sends would have.
    Sweep optimizerOnGpu;
    Sweep optimizerOnHost;
};

} // namespace shardwise
