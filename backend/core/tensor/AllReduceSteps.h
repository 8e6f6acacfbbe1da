#pragma once

#include "core/Grid.h"

namespace shardwise {

/// The GPUs' buffers after one step of a ring all-reduce, in which each sent one chunk to the next.
struct AllReduceStep {
    enum class Kind { Start, ReduceScatter, AllGather };

    Kind kind = Kind::Start;
    std::vector<Numbers> buffers;
    std::vector<Numbers> summands; ///< How many GPUs' partials each number of a buffer adds up.
    std::vector<Span> received;    ///< The chunk that reached each GPU.
    Numbers bytesSent;             ///< By each GPU, up to and including this step.
};

/// The start, then the 2(n - 1) steps. With more GPUs than numbers, some chunks are empty.
[[nodiscard]] std::vector<AllReduceStep> ringAllReduce(const std::vector<Numbers>& partials);

} // namespace shardwise
