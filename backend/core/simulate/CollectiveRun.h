#pragma once

#include "core/Units.h"
#include "core/simulate/Replay.h"

namespace shardwise::sim {

inline constexpr Range allowedCollectiveGpus{.least = 2, .most = 16};

/// A chunk as it was at the start.
struct Origin {
    int gpu = 0;
    int chunk = 0;
};

/// One collective by itself, a step for each round. Every buffer is a column, cut into a chunk for each GPU.
struct CollectiveRun {
    Action kind = Action::AllReduce;
    Replay replay;
    /// What each chunk is the sum of, by step, GPU and chunk. None where it is not held.
    std::vector<std::vector<std::vector<std::vector<Origin>>>> origins;

    [[nodiscard]] int gpus() const { return replay.trace().gpus; }
    [[nodiscard]] const Block& buffer(int gpu, int step) const { return *replay.held(gpu, {}, step); }
    [[nodiscard]] Span rowsOf(int chunk) const { return pieceOf(buffer(0, 0).values.rows, chunk, gpus()); }
    [[nodiscard]] Numbers chunk(int gpu, int index, int step) const;
    /// None for the start, and for the step that frees what a reduce-scatter leaves over.
    [[nodiscard]] std::vector<Hop> hops(int step) const;
    /// What the same collective means, worked out in one place.
    [[nodiscard]] Numbers expected(int gpu) const;
};

/// An all-gather starts with only chunk g on GPU g, and a broadcast with only GPU 0's buffer.
[[nodiscard]] CollectiveRun runCollective(Action kind, const std::vector<Numbers>& buffers);

[[nodiscard]] std::vector<Numbers> drawBuffers(int gpus, int seed);

} // namespace shardwise::sim
