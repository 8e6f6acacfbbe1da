#pragma once

#include "core/cost/Collectives.h"
#include "core/layout/Layout.h"
#include "core/model/Model.h"
#include "core/simulate/Trace.h"

/// The cost of a toy example's traffic for a real model on real GPUs, by the cost model. Numbers are 16-bit.
namespace shardwise::sim {

struct Transfer {
    struct Route {
        Reach reach = Reach::Network;
        Seconds time = 0;
    };

    int gpus = 2;
    Bytes payload = 0;
    /// The link that this many GPUs would use, plus the network for comparison if that is a different link.
    std::vector<Route> routes;
};

/// A collective or a send of one layer's output for one sequence.
[[nodiscard]] Transfer activationTransfer(Action action, int gpus, const Model& model,
                                          const Hardware& hardware);

/// One all-gather of all the weights. A reduce-scatter of all the gradients takes as long.
[[nodiscard]] Transfer weightTransfer(int gpus, const Model& model, const Hardware& hardware);

/// How many of those a step takes. Sharded gradients and weights travel for every micro-batch.
[[nodiscard]] int weightTransfersPerStep(ZeroStage zero, int microBatches);

/// One round of ring attention in one layer.
[[nodiscard]] Transfer keyTransfer(int tokensPerGpu, int gpus, const Model& model, const Hardware& hardware);
/// For each route of `keyTransfer`, the fewest tokens per GPU whose attention compute hides the transfer.
[[nodiscard]] std::vector<int> tokensToHideKeys(int gpus, const Model& model, Hardware hardware);
/// One all-to-all of a sequence on each GPU, with an even load.
[[nodiscard]] Transfer tokenTransfer(int topK, int gpus, const Model& model, const Hardware& hardware);

/// The tokens per GPU needed for the forward pass to last `time`.
[[nodiscard]] double tokensToHide(Seconds time, const Model& model, const Hardware& hardware);

} // namespace shardwise::sim
