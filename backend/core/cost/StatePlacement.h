#pragma once

#include "core/cost/Job.h"
#include "core/cost/ModelState.h"

#include <limits>

namespace shardwise {

/// The collectives that the replicas run in a step.
enum class ReplicaTraffic {
    AllReduce,
    AllReduceEach, ///< One all-reduce per micro-batch.
    OncePerStep,   ///< One all-gather of the weights and one reduce-scatter of the gradients.
    ScatterEach,   ///< One all-gather per step, and a reduce-scatter per micro-batch.
    BothEach,      ///< An all-gather and a reduce-scatter per micro-batch.
    BothEachTwice, ///< Like `BothEach`, plus a second all-gather for the backward pass.
};

/// The model state in one place (GPU or host), split into replicated and sharded parts.
struct PlacedState {
    DividedState trained;   ///< Bytes for each trained parameter.
    double frozenWhole = 0; ///< Copies of the frozen weights.
    double frozenShared = 0;
};

/// Where everything but the activations is kept: by the ZeRO stage, with the framework's deviations.
struct StatePlacement {
    PlacedState onGpu;
    PlacedState onHost;
    ReplicaTraffic traffic = ReplicaTraffic::AllReduce;
    Bytes perGradient = 0;       ///< Bytes per gradient in accumulation and communication.
    bool freesGradients = false; ///< Gradients are freed between steps.
    bool gathersLayers = false;  ///< A layer's weights are gathered only while it runs.
    Bytes perLogit = 0;          ///< 0 for a chunked loss.
    Bytes workspace = 0;
    Bytes perStepped = 0; ///< Temporary gradient copies in the optimizer step, per parameter.
    double mostStepped = std::numeric_limits<double>::infinity(); ///< The most parameters updated at once.
};

/// Whether the layout runs on PyTorch's FSDP2, which full offload also requires.
[[nodiscard]] bool usesFsdp2(const Job& job, const Layout& layout);

/// Whether the weights are FP32 and autocast makes a 16-bit copy for each matmul.
[[nodiscard]] bool autocastsWideWeights(const Job& job, const Layout& layout);

[[nodiscard]] StatePlacement placementOf(const Job& job, const Layout& layout);

} // namespace shardwise
