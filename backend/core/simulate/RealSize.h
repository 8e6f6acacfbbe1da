#pragma once

#include "core/cost/Collectives.h"
#include "core/model/Model.h"
#include "core/simulate/Trace.h"

/// What a toy's traffic comes to for a real model on real GPUs, by the cost model. Numbers are 16-bit.
namespace shardwise::sim {

struct Transfer {
    struct Route {
        Reach reach = Reach::Network;
        Seconds time = 0;
    };

    int gpus = 2;
    Bytes payload = 0;
    /// The links that this many GPUs would use, and the network if those are others.
    std::vector<Route> routes;
};

/// A collective or a send of one layer's output for one sequence.
[[nodiscard]] Transfer activationTransfer(Action action, int gpus, const Model& model,
                                          const Hardware& hardware);

/// One all-gather of all the weights. A reduce-scatter of all the gradients takes as long.
[[nodiscard]] Transfer weightTransfer(int gpus, const Model& model, const Hardware& hardware);

/// One round of ring attention in one layer.
[[nodiscard]] Transfer keyTransfer(int tokensPerGpu, int gpus, const Model& model, const Hardware& hardware);
/// The fewest tokens on each GPU whose scores take as long as that transfer, for each of its routes.
[[nodiscard]] std::vector<int> tokensToHideKeys(int gpus, const Model& model, Hardware hardware);
/// One all-to-all of a sequence on each GPU, with an even load.
[[nodiscard]] Transfer tokenTransfer(int topK, int gpus, const Model& model, const Hardware& hardware);

/// The tokens on each GPU whose forward pass takes this long.
[[nodiscard]] double tokensToHide(Seconds time, const Model& model, const Hardware& hardware);

} // namespace shardwise::sim
