#pragma once

#include "core/Grid.h"

namespace shardwise::sim {

struct ToySize {
    int layers = 2;
    int width = 4;
    int batch = 4;

    bool operator==(const ToySize&) const = default;
};

/// Square layers without bias, and a batch to train them on. A column is a sample.
struct ToyModel {
    std::vector<Grid> weights;
    Grid inputs;
    Grid targets;
};

/// No number on the way has more than two digits, or three in a batch of over 16, and every layer has a
/// gradient.
[[nodiscard]] ToyModel drawModel(ToySize size, int seed);

/// Of half the squared error, summed over the batch. It is only ever compared with what the GPUs found.
[[nodiscard]] std::vector<Grid> gradientsOnOneGpu(const ToyModel& model);

} // namespace shardwise::sim
