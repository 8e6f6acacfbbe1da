#include "core/cluster/Hardware.h"

#include <algorithm>

namespace shardwise {

double shareOfPcieAmong(int gpus)
{
    // These lie between the all-reduce results of an RTX PRO 6000 host and an RTX 5090 host.
    constexpr double shareOfFour = 0.77;
    constexpr double shareOfEight = 0.63;
    return gpus <= 2 ? 1 : gpus <= 4 ? shareOfFour : shareOfEight;
}

Interconnect withGpusPerNode(Interconnect interconnect, int gpusPerNode)
{
    if (interconnect.fastGroup <= interconnect.gpusPerNode && gpusPerNode < interconnect.fastGroup) {
        interconnect.linkBandwidth = interconnect.fastAmong(gpusPerNode);
        interconnect.fastGroup = gpusPerNode;
    }
    // Network bandwidth is provisioned per GPU, so it scales with the node's size.
    const double share = static_cast<double>(gpusPerNode) / interconnect.gpusPerNode;
    interconnect.nodeNetworkBandwidth *= share;
    if (interconnect.measuredNetwork)
        *interconnect.measuredNetwork *= share;
    interconnect.gpusPerNode = gpusPerNode;
    return interconnect;
}

BytesPerSecond Interconnect::reachedNetworkBandwidth() const
{
    // The share of a port's nominal rate that a collective reaches.
    constexpr double networkShare = 0.75;
    return std::min(nodeNetworkBandwidth, measuredNetwork.value_or(networkShare * nodeNetworkBandwidth));
}

} // namespace shardwise
