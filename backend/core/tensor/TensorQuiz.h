#pragma once

#include "core/cost/LayerScaling.h"
#include "core/tensor/TensorSetup.h"

namespace shardwise {

struct BlockSize {
    int rows = 0;
    int columns = 0;

    bool operator==(const BlockSize&) const = default;
};

/// A question about a pass, with the answer that the pass gives.
struct TensorQuestion {
    enum class Kind {
        ShardShape,   ///< The answer is an index into `sizes`.
        Partial,      ///< The answer is the number in `cell`.
        Output,       ///< The answer is the number in `cell`.
        Collective,   ///< A `Collective`.
        RingSteps,    ///< A count.
        MemoryBudget, ///< The fewest GPUs on which no shard of W exceeds `budget` bytes.
        TimeBudget    ///< The first of `scaling.times` within `budget` seconds, or their count for none.
    };

    Kind kind = Kind::ShardShape;
    TensorSetup setup;
    int answer = 0;
    int gpu = 0;
    std::optional<Cell> cell;
    std::vector<BlockSize> sizes;
    double budget = 0;
    LayerScaling scaling;

    /// Whether showing the shard boundaries would give the answer away.
    [[nodiscard]] bool isAboutTheCut() const
    {
        return kind == Kind::ShardShape || kind == Kind::MemoryBudget || kind == Kind::TimeBudget;
    }
    [[nodiscard]] bool followsCompute() const { return !isAboutTheCut() && kind != Kind::Partial; }
};

[[nodiscard]] BlockSize shardSize(TensorShape shape, int gpu);
[[nodiscard]] int largestShardBytes(TensorShape shape);

/// Successive turns ask for a shard's shape, a partial, the collective and a cell of Y.
[[nodiscard]] TensorQuestion predictionFor(const TensorSetup& setup, int turn);

/// Five questions on setups of their own. The time budget is on one of `scalings`, if there are any.
[[nodiscard]] std::vector<TensorQuestion> challengeRound(int seed, const std::vector<LayerScaling>& scalings);

} // namespace shardwise
