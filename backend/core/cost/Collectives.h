#pragma once

#include "core/cluster/Hardware.h"
#include "core/layout/Layout.h"

namespace shardwise {

/// The slowest kind of link that a group crosses.
enum class Reach { FastGroup, Node, Network };

[[nodiscard]] Reach reachOf(Group group, const Hardware& hardware);

/// The size of an island: the most GPUs that reach one another without the network.
[[nodiscard]] int islandSize(const Hardware& hardware);

/// The factor by which oversubscribed leaf uplinks slow a group's network traffic.
[[nodiscard]] double uplinkSlowdown(Group group, const Hardware& hardware);

/// The latency and bandwidth of ring collectives over one group.
struct RingCost {
    int size = 1;
    BytesPerSecond bandwidth = 1;
    Seconds latency = 0;   ///< For one trip around the ring.
    double reduceGain = 1; ///< Measured speed-up of a tree or in-switch all-reduce over the ring.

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

/// An all-to-all over `members` consecutive ranks, each sending every token to `copies` ranks, evenly spread.
/// With `byNode`, a token crosses the network once per destination island and fans out inside it.
[[nodiscard]] Seconds allToAllTime(Bytes payload, int copies, int members, const Hardware& hardware,
                                   bool byNode = true);

} // namespace shardwise
