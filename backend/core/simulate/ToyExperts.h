#pragma once

#include "core/simulate/Trace.h"

namespace shardwise::sim {

/// The numbers in a token.
inline constexpr int tokenWidth = 3;

struct ExpertsSize {
    int tokens = 8;
    int experts = 4;
    int topK = 1;
};

enum class Routing { Even, Skewed };

struct ToyExperts {
    Grid tokens; ///< A row each.
    Grid router; ///< A row for each expert.
    std::vector<Grid> experts;
};

/// The tokens and the experts do not depend on the routing. The router is the nearest that was found to one
/// that gives each expert the same load, or one expert twice its share.
[[nodiscard]] ToyExperts drawExperts(ExpertsSize size, Routing routing, int seed);

/// The experts with the highest scores, the best first. The lower index wins a tie.
[[nodiscard]] Numbers topOf(const Numbers& scores, int count);

/// It is only ever compared with what the GPUs found.
[[nodiscard]] Grid outputOnOneGpu(const ToyExperts& layer, int topK);

} // namespace shardwise::sim
