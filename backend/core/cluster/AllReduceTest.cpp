#include "core/cluster/AllReduceTest.h"

#include <algorithm>

namespace shardwise {
namespace {

/// The fraction of the link's full bandwidth that the test's ranks can reach.
double shareOfLink(const AllReduceTest& test, const Interconnect& wires)
{
    switch (test.linkIn(wires)) {
    case AllReduceTest::Link::Fast: return wires.fastShareOf(test.ranks);
    case AllReduceTest::Link::Pcie: return shareOfPcieAmong(test.ranks);
    default: return std::min(1.0, 1.0 * test.ranks / test.hosts / wires.gpusPerNode);
    }
}

} // namespace

AllReduceTest::Link AllReduceTest::linkIn(const Interconnect& wires) const
{
    if (ranks < 2 || !showsBandwidth())
        return Link::Unknown;
    // The NVLink of a rack joins several hosts.
    if (ranks <= wires.fastGroup && (hosts == 1 || wires.fastGroup > wires.gpusPerNode))
        return Link::Fast;
    return hosts == 1 ? Link::Pcie : Link::Network;
}

BytesPerSecond AllReduceTest::expectedOf(const Interconnect& wires) const
{
    const Link link = linkIn(wires);
    if (link != Link::Network)
        return shareOfLink(*this, wires) * (link == Link::Fast ? wires.linkBandwidth : wires.pcieBandwidth);
    const BytesPerSecond ports = shareOfLink(*this, wires) * wires.reachedNetworkBandwidth();
    return ranks > hosts ? std::min(ports, wires.insideNode(ranks / hosts)) : ports;
}

bool AllReduceTest::isBeyond(const Interconnect& wires, const GpuType& gpu) const
{
    // In-switch reduction, or a tree over two nodes, at most doubles the bus bandwidth of a link.
    constexpr double mostGain = 2;
    constexpr BytesPerSecond bridge = 300 * gigabyte;
    const bool mayBeBridged = wires.sources.fastGroup == Source::Assumed;
    BytesPerSecond link = std::max({gpu.nominalLinkBandwidth, wires.linkBandwidth,
                                    2 * gpu.usualInterconnect.pcieBandwidth, mayBeBridged ? bridge : 0});
    if (linkIn(wires) == Link::Network && wires.sources.network != Source::Assumed)
        link = wires.nodeNetworkBandwidth;
    return peak > mostGain * link;
}

void AllReduceTest::applyTo(Interconnect& wires, const GpuType& gpu) const
{
    const Link link = linkIn(wires);
    if (link == Link::Unknown)
        return;
    const BytesPerSecond whole = sustained() / shareOfLink(*this, wires);
    if (link == Link::Network) {
        wires.measuredNetwork = whole;
        // Raise an assumed port rate to the measured bandwidth, up to the GPU's usual rate.
        if (wires.sources.network == Source::Assumed)
            wires.nodeNetworkBandwidth = std::max(
                wires.nodeNetworkBandwidth, std::min(whole, gpu.usualInterconnect.nodeNetworkBandwidth));
        wires.sources.network = Source::Measured;
        return;
    }
    if (link == Link::Pcie) {
        wires.pcieBandwidth = whole;
        if (wires.socket)
            wires.socket->bandwidth = std::max(wires.socket->bandwidth, whole);
        if (wires.fastGroup > 1)
            return;
        wires.linkBandwidth = whole;
    } else {
        // Tree or in-switch reduction can beat the link rate, but only an all-reduce gains from that.
        wires.linkBandwidth = std::min(whole, std::max(gpu.nominalLinkBandwidth, wires.linkBandwidth));
        wires.linkReduceGain = whole / wires.linkBandwidth;
    }
    wires.sources.fastGroup = Source::Measured;
}

} // namespace shardwise
