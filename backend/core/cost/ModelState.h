#pragma once

#include "core/Units.h"
#include "core/cost/Layout.h"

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

/// TP and PP divide everything. ZeRO divides the parts that it shards by all the GPUs instead.
[[nodiscard]] ModelState modelStatePerGpu(double parameters, int gpus, Degrees degrees);

[[nodiscard]] inline ModelState modelStatePerGpu(double parameters, const Layout& layout)
{
    return modelStatePerGpu(parameters, layout.gpus(), layout.degrees());
}

[[nodiscard]] inline ModelState wholeModelState(double parameters)
{
    return modelStatePerGpu(parameters, Layout());
}

} // namespace shardwise
