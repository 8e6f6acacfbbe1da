#pragma once

#include "core/Units.h"
#include "core/simulate/Replay.h"

namespace shardwise::sim {

inline constexpr Range allowedCollectiveGpus{.least = 2, .most = 16};

/// Identifies a chunk of a GPU's initial buffer.
struct Origin {
    int gpu = 0;
    int chunk = 0;
};

/// A standalone collective, with one step per round. Each buffer is a column with one chunk per GPU.
struct CollectiveRun {
    Action kind = Action::AllReduce;
    Replay replay;
    /// The initial chunks summed into each chunk, indexed by step, GPU and chunk. Empty if it is not held.
    std::vector<std::vector<std::vector<std::vector<Origin>>>> origins;

    [[nodiscard]] int gpus() const { return replay.trace().gpus; }
    [[nodiscard]] const Block& buffer(int gpu, int step) const { return *replay.held(gpu, {}, step); }
    [[nodiscard]] Span rowsOf(int chunk) const { return pieceOf(buffer(0, 0).values.rows, chunk, gpus()); }
    [[nodiscard]] Numbers chunk(int gpu, int index, int step) const;
    /// Empty for step 0, and for the step that frees the leftovers of a reduce-scatter.
    [[nodiscard]] std::vector<Hop> hops(int step) const;
    /// The reference result for `gpu`, computed directly from the collective's definition.
    [[nodiscard]] Numbers expected(int gpu) const;
};

/// An all-gather starts with only chunk g on GPU g, and a broadcast with only GPU 0's buffer.
[[nodiscard]] CollectiveRun runCollective(Action kind, const std::vector<Numbers>& buffers);

[[nodiscard]] std::vector<Numbers> drawBuffers(int gpus, int seed);

} // namespace shardwise::sim
