#include "core/cost/Collectives.h"

#include "core/cost/Constants.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace shardwise {
namespace {

/// Whether no group of this kind straddles two blocks of consecutive ranks.
bool staysInside(int block, Group group, int gpus)
{
    return gpus <= block || block % (group.size * group.stride) == 0;
}

/// The usable size of the fast group. A scheduler gives a job 64 GPUs of each NVL72 rack, unless the job fits
/// in one rack or is a multiple of 72.
int usedFastGroup(const Hardware& hardware)
{
    const int group = hardware.interconnect.fastGroup;
    if (group <= hardware.interconnect.gpusPerNode || hardware.gpus <= group || hardware.gpus % group == 0)
        return group;
    return static_cast<int>(std::bit_floor<unsigned>(group));
}

BytesPerSecond slowBandwidth(Group group, const Hardware& hardware)
{
    const Interconnect& wires = hardware.interconnect;
    const bool oneSocket = wires.socket && staysInside(wires.socket->gpus, group, hardware.gpus);
    return (oneSocket ? wires.socket->bandwidth : wires.pcieBandwidth)
           * shareOfPcieAmong(group.size * group.stride);
}

int gpusPerLeaf(const Hardware& hardware)
{
    const Interconnect& wires = hardware.interconnect;
    return std::max(islandSize(hardware), std::min(wires.nodesPerLeaf, mostGpus) * wires.gpusPerNode);
}

/// One GPU's share of its node's ports. `leaving` is the fraction of traffic that crosses the leaf's uplinks.
BytesPerSecond networkBandwidthPerGpu(const Interconnect& wires, double leaving)
{
    return wires.reachedNetworkBandwidth()
           / (wires.gpusPerNode * std::max(1.0, leaving * wires.oversubscription));
}

/// The fraction of a group's island-to-island hops that leave a leaf switch: one hop per leaf.
double shareLeavingLeaf(Group group, const Hardware& hardware)
{
    const Interconnect& wires = hardware.interconnect;
    if (wires.oversubscription <= 1 || staysInside(gpusPerLeaf(hardware), group, hardware.gpus))
        return 0;
    return std::min(1.0, 1.0 * std::max(group.stride, islandSize(hardware)) / gpusPerLeaf(hardware));
}

} // namespace

int islandSize(const Hardware& hardware)
{
    return std::max(usedFastGroup(hardware), hardware.interconnect.gpusPerNode);
}

double uplinkSlowdown(Group group, const Hardware& hardware)
{
    return std::max(1.0, shareLeavingLeaf(group, hardware) * hardware.interconnect.oversubscription);
}

Reach reachOf(Group group, const Hardware& hardware)
{
    if (staysInside(usedFastGroup(hardware), group, hardware.gpus))
        return Reach::FastGroup;
    return staysInside(hardware.interconnect.gpusPerNode, group, hardware.gpus) ? Reach::Node
                                                                                : Reach::Network;
}

RingCost ringOf(Group group, const Hardware& hardware)
{
    if (group.size == 1)
        return {};
    const Interconnect& wires = hardware.interconnect;
    const Reach reach = reachOf(group, hardware);
    if (reach != Reach::Network) {
        return {.size = group.size,
                .bandwidth =
                    reach == Reach::FastGroup ? wires.fastAmong(group.size) : slowBandwidth(group, hardware),
                .latency = (group.size - 1) * constants.hopInsideNode,
                .reduceGain = reach == Reach::FastGroup ? wires.linkReduceGain : 1};
    }

    // A ring leaves each island only once, so the members in an island pool their network bandwidth.
    const int neighbours = std::clamp(islandSize(hardware) / group.stride, 1, group.size);
    BytesPerSecond bandwidth = neighbours * networkBandwidthPerGpu(wires, shareLeavingLeaf(group, hardware));
    const BytesPerSecond measured =
        bandwidth * wires.measuredNetwork.value_or(0) / wires.reachedNetworkBandwidth();
    if (neighbours > 1) {
        const bool oneFastGroup = wires.fastGroup >= wires.gpusPerNode;
        bandwidth = std::min(bandwidth,
                             oneFastGroup ? wires.fastAmong(neighbours) : wires.pcieAmong(wires.gpusPerNode));
    }
    // Latency between islands is logarithmic, because libraries switch from a ring to a tree.
    const double islands = std::max(2, divideRoundingUp(group.size, neighbours));
    return {.size = group.size,
            .bandwidth = bandwidth,
            .latency = ((neighbours - 1) * constants.hopInsideNode)
                       + (std::log2(islands) * constants.hopAcrossNetwork),
            .reduceGain = neighbours <= wires.gpusPerNode ? std::max(1.0, measured / bandwidth) : 1};
}

Seconds sendTime(Bytes payload, Group group, const Hardware& hardware)
{
    if (group.size == 1)
        return 0;
    const Interconnect& wires = hardware.interconnect;
    switch (reachOf(group, hardware)) {
    case Reach::FastGroup: return constants.hopInsideNode + (payload / wires.fastAmong(2));
    case Reach::Node: return constants.hopInsideNode + (payload / slowBandwidth(group, hardware));
    case Reach::Network: break;
    }
    return constants.hopAcrossNetwork
           + (payload / networkBandwidthPerGpu(wires, shareLeavingLeaf(group, hardware)));
}

Seconds allToAllTime(Bytes payload, int copies, int members, const Hardware& hardware, bool byNode)
{
    const Group group{.size = members};
    if (reachOf(group, hardware) != Reach::Network)
        return ringOf(group, hardware).allGather(copies * payload);

    const Interconnect& wires = hardware.interconnect;
    const int neighbours = std::min(islandSize(hardware), members);
    const double islands = std::max(2.0, 1.0 * members / neighbours);
    const double crossings =
        (islands - 1) * (byNode ? 1 - std::pow(1 - (1 / islands), copies) : copies / islands);
    const double islandsPerLeaf = 1.0 * gpusPerLeaf(hardware) / islandSize(hardware);
    const double leaving = std::clamp((islands - islandsPerLeaf) / (islands - 1), 0.0, 1.0);
    const Seconds outside = crossings * payload / networkBandwidthPerGpu(wires, leaving);
    const Seconds inside =
        ringOf({.size = neighbours}, {.gpus = neighbours, .interconnect = wires}).allGather(copies * payload);
    return (islands * constants.hopAcrossNetwork) + std::max(outside, inside);
}

} // namespace shardwise
