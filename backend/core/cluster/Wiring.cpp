#include "core/cluster/Wiring.h"

#include "core/cluster/FullMesh.h"

#include <algorithm>
#include <limits>
#include <map>

namespace shardwise {
namespace {

constexpr BytesPerSecond acrossSockets = 25 * gigabyte;

int linksFrom(const NodeTopology& node, int gpu, const GpuSet& peers)
{
    int sum = 0;
    for (const int peer : peers)
        sum += node.path(gpu, peer).links;
    return sum;
}

/// How many links the worst-connected GPU of a mesh can use at once.
int linksIntoMesh(const NodeTopology& node, const GpuSet& mesh)
{
    if (isSwitched(node, mesh))
        return node.path(mesh[0], mesh[1]).links;
    int fewest = std::numeric_limits<int>::max();
    for (const int gpu : mesh)
        fewest = std::min(fewest, linksFrom(node, gpu, mesh));
    return fewest;
}

void setFastGroup(Interconnect& wires, int size, const GpuType& gpu)
{
    constexpr int linksOfABridge = 12;
    const Interconnect& usual = gpu.usualInterconnect;
    if (size < wires.fastGroup)
        wires.linkBandwidth = wires.fastAmong(size);
    wires.fastGroup = size;
    if (size == 1) {
        wires.link = GpuLink::Pcie;
        wires.linkBandwidth = wires.pcieBandwidth;
    } else if (wires.link == GpuLink::Pcie) {
        const bool bridged = usual.link == GpuLink::Pcie;
        wires.link = bridged ? GpuLink::NvLink : usual.link;
        wires.linkBandwidth =
            bridged ? reachableBandwidth(linksOfABridge * gpu.oneLinkBandwidth) : usual.linkBandwidth;
    }
}

/// The largest size of equal blocks of consecutive GPUs such that no block spans two sockets.
int gpusBeforeSocketChanges(const NodeTopology& node)
{
    int run = node.gpuCount();
    for (int gpu = 0; gpu < node.gpuCount(); ++gpu) {
        for (int peer = 0; peer < gpu; ++peer) {
            while (node.path(gpu, peer).kind == Path::Kind::Sys
                   && (gpu / run == peer / run || node.gpuCount() % run != 0))
                --run;
        }
    }
    return run;
}

void applySwitches(Interconnect& wires, const Cluster& cluster)
{
    if (cluster.switches.empty())
        return;
    const Switch& worst = *std::ranges::max_element(cluster.switches, {}, [](const Switch& leaf) {
        return std::pair(leaf.oversubscription(), leaf.hosts);
    });
    wires.oversubscription = std::max(1.0, worst.oversubscription().value_or(1));
    // A fabric dump counts adapters, whereas a scheduler counts nodes.
    const int adaptersPerNode = cluster.nicsPerNode() > 0 ? *cluster.nicsPerNode() : wires.gpusPerNode;
    wires.nodesPerLeaf = std::max(1, worst.hosts / (cluster.hostAdapters ? adaptersPerNode : 1));
}

void applyLinks(Interconnect& wires, const NodeTopology& node, const GpuType& gpu)
{
    const Interconnect& usual = gpu.usualInterconnect;
    const GpuSet mesh = largestFullMesh(node).gpus;
    const auto meshSize = static_cast<int>(mesh.size());
    if (crossesSockets(node).value_or(false)) {
        wires.socket = SocketLinks{.gpus = gpusBeforeSocketChanges(node), .bandwidth = wires.pcieBandwidth};
        wires.pcieBandwidth = std::min(wires.pcieBandwidth, acrossSockets);
    }
    // A paste from a rack shows one tray of its NVLink domain.
    if (usual.fastGroup > usual.gpusPerNode && meshSize == node.gpuCount())
        return;

    setFastGroup(wires, meshSize, gpu);
    if (meshSize == 1)
        return;
    wires.link = node.path(mesh[0], mesh[1]).kind == Path::Kind::Xgmi ? GpuLink::Xgmi : GpuLink::NvLink;
    const BytesPerSecond counted = reachableBandwidth(linksIntoMesh(node, mesh) * gpu.oneLinkBandwidth);
    const bool allItsLinks = wires.link == usual.link && counted >= 0.95 * usual.linkBandwidth;
    wires.linkBandwidth = allItsLinks ? usual.linkBandwidth : counted;
}

/// Caps the network bandwidth when only the number of NICs is known, not their speed.
void applyNicCount(Interconnect& wires, int nics)
{
    constexpr BytesPerSecond slowestUsualPort = 100 * gigabit;
    const BytesPerSecond port = std::max(slowestUsualPort, wires.nodeNetworkBandwidth / wires.gpusPerNode);
    wires.nodeNetworkBandwidth = std::min(wires.nodeNetworkBandwidth, nics * port);
}

bool showsNoLinks(const Cluster& cluster)
{
    return !cluster.linkStatus.empty()
           && std::ranges::max(cluster.linkStatus, {}, &LinkStatus::activeLinks).activeLinks == 0;
}

Sources sourcesOf(const Cluster& cluster, const Sources& usual, const ClusterOverrides& typed)
{
    const auto sourceOf = [](const auto& given, bool read, Source otherwise) {
        return given ? Source::Typed : read ? Source::Read : otherwise;
    };
    const bool ratioRead = std::ranges::any_of(
        cluster.switches, [](const Switch& each) { return each.oversubscription().has_value(); });
    return {.gpusPerNode = sourceOf(typed.gpusPerNode, cluster.gpusPerNode().has_value(), usual.gpusPerNode),
            .fastGroup = sourceOf(typed.fastGroup, cluster.linkedNode() != nullptr || showsNoLinks(cluster),
                                  usual.fastGroup),
            .network = sourceOf(typed.networkGigabitsPerSecond, cluster.networkGigabitsPerSecond() > 0,
                                usual.network),
            .oversubscription = sourceOf(typed.oversubscription, ratioRead, usual.oversubscription)};
}

} // namespace

bool isSwitched(const NodeTopology& node, const GpuSet& gpus)
{
    return gpus.size() > 1 && node.path(gpus[0], gpus[1]).kind == Path::Kind::NvLink
           && linksFrom(node, gpus[0], gpus) > mostLinksOfOneGpu;
}

BytesPerSecond pathBandwidth(Path path, const GpuType& gpu)
{
    if (path.isFast())
        return path.links * gpu.oneLinkBandwidth;
    const BytesPerSecond pcie = gpu.usualInterconnect.pcieBandwidth;
    return path.kind == Path::Kind::Sys ? std::min(pcie, acrossSockets) : pcie;
}

Interconnect wiringOf(const Cluster& cluster, const GpuType& gpu, const ClusterOverrides& typed)
{
    Interconnect wires = gpu.usualInterconnect;
    if (const auto gpus = cluster.gpusPerNode())
        wires = withGpusPerNode(wires, *gpus);
    if (const NodeTopology* node = cluster.linkedNode())
        applyLinks(wires, *node, gpu);
    else if (showsNoLinks(cluster))
        setFastGroup(wires, 1, gpu);
    if (typed.gpusPerNode)
        wires = withGpusPerNode(wires, *typed.gpusPerNode);
    if (typed.fastGroup)
        setFastGroup(wires, *typed.fastGroup, gpu);
    applySwitches(wires, cluster);
    wires.oversubscription = typed.oversubscription.value_or(wires.oversubscription);
    const auto read = cluster.networkGigabitsPerSecond();
    if (const auto gigabits = typed.networkGigabitsPerSecond ? typed.networkGigabitsPerSecond : read;
        gigabits > 0)
        wires.nodeNetworkBandwidth = *gigabits * gigabit;
    else if (const auto use = cluster.portUse();
             use && use->lacksRates() && wires.sources.network == Source::Assumed)
        applyNicCount(wires, static_cast<int>(use->training.size()));
    else if (cluster.node && cluster.node->nicCount() > 0 && wires.sources.network == Source::Assumed)
        applyNicCount(wires, cluster.node->nicCount());
    wires.sources = sourcesOf(cluster, wires.sources, typed);
    return wires;
}

Interconnect interconnectOf(const Cluster& cluster, const GpuType& gpu, const ClusterOverrides& typed)
{
    const Interconnect wiring = wiringOf(cluster, gpu, typed);
    // For each link, prefer a test with messages of at least 1 GiB, then the one with the most ranks.
    std::map<AllReduceTest::Link, const AllReduceTest*> chosen;
    for (const AllReduceTest& test : cluster.tests) {
        if (test.isBeyond(wiring, gpu))
            continue;
        const AllReduceTest*& best = chosen[test.linkIn(wiring)];
        if (best == nullptr
            || std::pair(!test.mayMissPeak(), test.ranks) > std::pair(!best->mayMissPeak(), best->ranks))
            best = &test;
    }
    if (typed.networkGigabitsPerSecond)
        chosen.erase(AllReduceTest::Link::Network);
    Interconnect wires = wiring;
    for (const auto& [link, test] : chosen)
        test->applyTo(wires, gpu);
    return wires;
}

} // namespace shardwise
