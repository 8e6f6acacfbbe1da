#pragma once

#include "core/simulate/Trace.h"

namespace shardwise::sim {

/// The hidden size of a toy token.
inline constexpr int tokenWidth = 3;

struct ExpertsSize {
    int tokens = 8;
    int experts = 4;
    int topK = 1;
};

enum class Routing { Even, Skewed };

struct ToyExperts {
    Grid tokens; ///< One row per token.
    Grid router; ///< A row for each expert.
    std::vector<Grid> experts;
};

/// Only the router depends on `routing`. A random search brings it close to the target loads: equal for
/// `Even`, and twice the fair share on one expert for `Skewed`.
[[nodiscard]] ToyExperts drawExperts(ExpertsSize size, Routing routing, int seed);

/// The experts with the highest scores, the best first. The lower index wins a tie.
[[nodiscard]] Numbers topOf(const Numbers& scores, int count);

/// The single-GPU reference, used only to check the simulation.
[[nodiscard]] Grid outputOnOneGpu(const ToyExperts& layer, int topK);

} // namespace shardwise::sim
