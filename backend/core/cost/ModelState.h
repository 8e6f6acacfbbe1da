#pragma once

#include "core/Units.h"
#include "core/layout/Layout.h"

namespace shardwise {

/// What training keeps for each parameter, apart from activations.
struct ModelState {
    Bytes weights = 0;
    Bytes gradients = 0;
    Bytes optimizer = 0;

    [[nodiscard]] constexpr Bytes total() const { return weights + gradients + optimizer; }
};

/// Mixed-precision Adam: 16-bit weights and gradients; a 32-bit master copy and two moments.
inline constexpr ModelState statePerParameter{.weights = 2, .gradients = 2, .optimizer = 12};

/// Model state, split into the part that is replicated (`whole`) and the part that ZeRO shards (`shared`).
struct DividedState {
    ModelState whole;
    ModelState shared;
};

/// ZeRO shards the optimizer state from stage 1, the gradients from stage 2 and the weights from stage 3.
[[nodiscard]] constexpr DividedState divide(const ModelState& state, ZeroStage zero)
{
    DividedState divided;
    (zero >= ZeroStage::Optimizer ? divided.shared : divided.whole).optimizer = state.optimizer;
    (zero >= ZeroStage::Gradients ? divided.shared : divided.whole).gradients = state.gradients;
    (zero >= ZeroStage::Weights ? divided.shared : divided.whole).weights = state.weights;
    return divided;
}

/// Replicated state is divided by TP × PP, and ZeRO-sharded state by the total GPU count.
[[nodiscard]] ModelState modelStatePerGpu(double parameters, int gpus, LayoutSettings settings);

[[nodiscard]] inline ModelState modelStatePerGpu(double parameters, const Layout& layout)
{
    return modelStatePerGpu(parameters, layout.gpus(), layout.settings());
}

[[nodiscard]] inline ModelState wholeModelState(double parameters)
{
    return modelStatePerGpu(parameters, Layout());
}

} // namespace shardwise
