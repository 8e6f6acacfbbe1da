#pragma once

#include "core/cluster/Hardware.h"
#include "core/layout/Layout.h"

namespace shardwise {

/// The slowest kind of link that a group crosses.
enum class Reach { FastGroup, Node, Network };

[[nodiscard]] Reach reachOf(Group group, const Hardware& hardware);

/// The most GPUs that reach one another without the network.
[[nodiscard]] int islandSize(const Hardware& hardware);

/// How many times slower than its ports a group's network is, for sharing its leaves' uplinks.
[[nodiscard]] double uplinkSlowdown(Group group, const Hardware& hardware);

/// What the members of a group get when all of them pass data around at once.
struct RingCost {
    int size = 1;
    BytesPerSecond bandwidth = 1;
    Seconds latency = 0;   ///< Of once around.
    double reduceGain = 1; ///< Where an all-reduce was measured to beat the ring, in a tree or in a switch.

    /// An all-gather whose result is `payload`. A reduce-scatter of `payload` takes as long.
    [[nodiscard]] Seconds allGather(Bytes payload) const
    {
        return latency + (payload * (size - 1) / (size * bandwidth));
    }
    [[nodiscard]] Seconds allReduce(Bytes payload) const { return 2 * allGather(payload / reduceGain); }
};

[[nodiscard]] RingCost ringOf(Group group, const Hardware& hardware);

/// Each member sends `payload` to the next.
[[nodiscard]] Seconds sendTime(Bytes payload, Group group, const Hardware& hardware);

/// Each of `members` consecutive ranks sends every token of its `payload` to `copies` others, evenly spread.
/// `byNode`, a token crosses the network once for each island that it visits, and fans out inside.
[[nodiscard]] Seconds allToAllTime(Bytes payload, int copies, int members, const Hardware& hardware,
                                   bool byNode = true);

} // namespace shardwise
