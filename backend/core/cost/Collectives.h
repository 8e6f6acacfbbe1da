#pragma once

#include "core/cluster/Hardware.h"

namespace shardwise {

/// GPUs that talk to one another: `size` ranks, `stride` apart.
struct Group {
    int size = 1;
    int stride = 1;
};

/// The slowest kind of link that a group crosses.
enum class Reach { FastGroup, Node, Network };

[[nodiscard]] Reach reachOf(Group group, const Hardware& hardware);

/// A ring all-gather whose result is `payload`. A reduce-scatter of `payload` takes as long.
[[nodiscard]] Seconds allGatherTime(Bytes payload, Group group, const Hardware& hardware);

/// A reduce-scatter and then an all-gather.
[[nodiscard]] Seconds allReduceTime(Bytes payload, Group group, const Hardware& hardware);

/// Each member sends `payload` to the next.
[[nodiscard]] Seconds sendTime(Bytes payload, Group group, const Hardware& hardware);

} // namespace shardwise
