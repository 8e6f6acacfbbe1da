#pragma once

#include "core/cluster/Hardware.h"
#include "core/cost/Layout.h"
#include "core/model/Model.h"

namespace shardwise {

/// One optimizer step's work, fed through in micro-batches of one sequence.
struct Job {
    int sequenceLength = 0; ///< Tokens.
    int globalBatch = 0;    ///< Sequences.
};

/// About 4 million tokens a step, raised until every replica has a full pipeline and an equal share.
[[nodiscard]] Job typicalJob(const Layout& layout);

/// Communication counts only where it is exposed: not hidden behind compute.
struct StepTime {
    Seconds compute = 0;
    Seconds tensorParallel = 0;
    Seconds pipeline = 0; ///< The bubble, waiting for a longer stage, and the sends between stages.
    Seconds dataParallel = 0;
    Seconds lastBackward = 0; ///< Not a further part: the pass that the gradients can hide behind.

    [[nodiscard]] Seconds overhead() const { return tensorParallel + pipeline + dataParallel; }
    [[nodiscard]] Seconds total() const { return compute + overhead(); }
    [[nodiscard]] double overheadShare() const { return overhead() / total(); }
};

/// The forward pass of one layer, split over `gpus` by tensor parallelism.
struct LayerTime {
    int gpus = 1;
    Seconds compute = 0;
    Seconds communication = 0; ///< An all-reduce after attention, and one after the MLP.

    [[nodiscard]] Seconds total() const { return compute + communication; }
};

/// Forward and backward: 6 a multiplied parameter, plus the attention scores.
[[nodiscard]] double flopsPerToken(const Model& model, int sequenceLength);

/// The share of its beats for which an even pipeline fills and drains.
[[nodiscard]] constexpr double bubbleShare(int stages, int microBatches)
{
    return (stages - 1.0) / (microBatches + stages - 1);
}

/// On all of the hardware's GPUs.
[[nodiscard]] LayerTime forwardLayerTime(const Model& model, const Hardware& hardware, int tokens);

[[nodiscard]] StepTime estimateStep(const Model& model, const Hardware& hardware, const Layout& layout,
                                    Job job);

} // namespace shardwise
