#pragma once

#include "core/cost/Job.h"
#include "core/cost/ModelState.h"

#include <limits>

namespace shardwise {

/// The collectives that the replicas run in a step.
enum class ReplicaTraffic {
    AllReduce,
    AllReduceEach, ///< One for each micro-batch.
    OncePerStep,   ///< One gather of the weights, and one scatter of the gradients.
    ScatterEach,   ///< Gradients are scattered for each micro-batch.
    BothEach,      ///< Weights are gathered for each too.
    BothEachTwice, ///< And gathered again for its backward pass.
};

/// Where the state of training is kept, and how it is divided between the replicas.
struct PlacedState {
    DividedState trained;   ///< Bytes for each trained parameter.
    double frozenWhole = 0; ///< Copies of the frozen weights.
    double frozenShared = 0;
};

/// What is kept besides activations: as the ZeRO stage says, or as the job's framework departs from that.
struct StatePlacement {
    PlacedState onGpu;
    PlacedState onHost;
    ReplicaTraffic traffic = ReplicaTraffic::AllReduce;
    Bytes perGradient = 0;       ///< As gradients are added up and sent.
    bool freesGradients = false; ///< A step begins without them.
    bool gathersLayers = false;  ///< A layer's weights are whole only while it runs.
    Bytes perLogit = 0;          ///< 0 for a chunked loss.
    Bytes workspace = 0;
    Bytes perStepped = 0; ///< Copies of a parameter's gradient that the optimizer's step makes.
    double mostStepped = std::numeric_limits<double>::infinity(); ///< How many parameters it steps at a time.
};

/// Whether PyTorch's FSDP runs the layout. It is also what offloads.
[[nodiscard]] bool usesFsdp2(const Job& job, const Layout& layout);

/// Whether all weights have 32 bits, and each product makes a 16-bit copy of its own.
[[nodiscard]] bool autocastsWideWeights(const Job& job, const Layout& layout);

[[nodiscard]] StatePlacement placementOf(const Job& job, const Layout& layout);

} // namespace shardwise
