#pragma once

#include "core/simulate/StepRun.h"

namespace shardwise::sim {

/// The derivation of one number in a training step.
struct Working {
    enum class Kind {
        Given,
        Gradient,  ///< `products` of an error and an input, one for each sample, on top of `terms`.
        Sum,       ///< Of `terms`, one from each GPU.
        Leftover,  ///< A partial sum left behind by a reduce-scatter.
        Copy,      ///< From `gpu`.
        Optimizer, ///< `terms`: the state before, and the gradient.
        Update     ///< `terms`: the weight before, and the optimizer's state.
    };

    Kind kind = Kind::Given;
    int value = 0;
    Numbers terms;
    std::vector<Product> products;
    int gpu = 0;
};

/// `block` must hold weights, gradients, optimizer state or the result of an all-reduce.
[[nodiscard]] Working workingOf(const StepRun& run, const Block& block, int row, int column);

} // namespace shardwise::sim
