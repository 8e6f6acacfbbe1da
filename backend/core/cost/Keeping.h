#pragma once

#include "core/cost/Job.h"
#include "core/cost/ModelState.h"

namespace shardwise {

/// The collectives that the replicas run in a step.
enum class ReplicaTraffic {
    AllReduce,
    OncePerStep,   ///< One gather of the weights, and one scatter of the gradients.
    ScatterEach,   ///< Gradients are scattered for each micro-batch.
    BothEach,      ///< Weights are gathered for each too.
    BothEachTwice, ///< And gathered again for its backward pass.
};

/// Where the state of training is kept, and how it is divided between the replicas.
struct Placed {
    DividedState trained;   ///< Bytes for each trained parameter.
    double frozenWhole = 0; ///< Copies of the frozen weights.
    double frozenShared = 0;
};

/// What is kept besides activations: as the ZeRO stage says, or as the job's framework departs from that.
struct Keeping {
    Placed onGpu;
    Placed onHost;
    ReplicaTraffic traffic = ReplicaTraffic::AllReduce;
    Bytes perGradient = 0;       ///< As gradients are added up and sent.
    bool freesGradients = false; ///< A step begins without them.
    double stepTemporary = 0;    ///< For each byte of the optimizer's state, while it steps.
    bool gathersLayers = false;  ///< A layer's weights are whole only while it runs.
    Bytes perLogit = 0;
    Bytes workspace = 0;
};

[[nodiscard]] Keeping keepingOf(const Job& job, const Layout& layout);

} // namespace shardwise
