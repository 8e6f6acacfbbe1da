#include "core/cost/Collectives.h"

#include <algorithm>
#include <cmath>

namespace shardwise {
namespace {

// A 1 MiB all-reduce on 8 H200s takes about 46 µs for its 14 hops.
constexpr Seconds hopInsideNode = 3e-6;
constexpr Seconds hopAcrossNetwork = 10e-6;
constexpr double reachedShareOfNetwork = 0.75;

/// The most GPUs that reach one another without the network.
int islandSize(const Interconnect& wires)
{
    return std::max(wires.fastGroup, wires.gpusPerNode);
}

/// Whether no group of this kind straddles two blocks of consecutive ranks.
bool staysInside(int block, Group group, int gpus)
{
    return gpus <= block || block % (group.size * group.stride) == 0;
}

BytesPerSecond fastBandwidth(int members, const Interconnect& wires)
{
    if (wires.link != GpuLink::Xgmi || wires.fastGroup == 1)
        return wires.linkBandwidth;
    return wires.linkBandwidth * (members - 1) / (wires.fastGroup - 1);
}

BytesPerSecond networkBandwidthPerGpu(const Interconnect& wires)
{
    return reachedShareOfNetwork * wires.nodeNetworkBandwidth / wires.gpusPerNode;
}

struct Ring {
    BytesPerSecond bandwidth = 0;
    Seconds latency = 0;
};

Ring ringOf(Group group, const Hardware& hardware)
{
    const Interconnect& wires = hardware.interconnect;
    const Reach reach = reachOf(group, hardware);
    if (reach != Reach::Network) {
        return {.bandwidth =
                    reach == Reach::FastGroup ? fastBandwidth(group.size, wires) : wires.pcieBandwidth,
                .latency = (group.size - 1) * hopInsideNode};
    }

    // A ring leaves an island once, so the members inside it pool their share of its ports.
    const int neighbours = std::clamp(islandSize(wires) / group.stride, 1, group.size);
    BytesPerSecond bandwidth = neighbours * networkBandwidthPerGpu(wires);
    if (neighbours > 1) {
        const bool oneFastGroup = wires.fastGroup >= wires.gpusPerNode;
        bandwidth =
            std::min(bandwidth, oneFastGroup ? fastBandwidth(neighbours, wires) : wires.pcieBandwidth);
    }
    // Between islands, libraries switch to a tree once a ring's latency would show.
    const double islands = std::max(2, divideRoundingUp(group.size, neighbours));
    return {.bandwidth = bandwidth,
            .latency = ((neighbours - 1) * hopInsideNode) + (std::log2(islands) * hopAcrossNetwork)};
}

} // namespace

Reach reachOf(Group group, const Hardware& hardware)
{
    if (staysInside(hardware.interconnect.fastGroup, group, hardware.gpus))
        return Reach::FastGroup;
    return staysInside(hardware.interconnect.gpusPerNode, group, hardware.gpus) ? Reach::Node
                                                                                : Reach::Network;
}

Seconds allGatherTime(Bytes payload, Group group, const Hardware& hardware)
{
    if (group.size == 1)
        return 0;
    const Ring ring = ringOf(group, hardware);
    return ring.latency + (payload * (group.size - 1) / group.size / ring.bandwidth);
}

Seconds allReduceTime(Bytes payload, Group group, const Hardware& hardware)
{
    return 2 * allGatherTime(payload, group, hardware);
}

Seconds sendTime(Bytes payload, Group group, const Hardware& hardware)
{
    if (group.size == 1)
        return 0;
    const Interconnect& wires = hardware.interconnect;
    const Reach reach = reachOf(group, hardware);
    if (reach == Reach::Network)
        return hopAcrossNetwork + (payload / networkBandwidthPerGpu(wires));
    return hopInsideNode
           + (payload / (reach == Reach::FastGroup ? fastBandwidth(2, wires) : wires.pcieBandwidth));
}

} // namespace shardwise
