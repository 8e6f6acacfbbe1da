#include "core/cluster/Cluster.h"

#include "core/cluster/FullMesh.h"

#include <algorithm>
#include <limits>
#include <map>

namespace shardwise {
namespace {

constexpr int mostLinksOfOneGpu = 18;
constexpr int gpusOnRackTray = 4;
constexpr BytesPerSecond acrossSockets = 25 * gigabyte;

bool allGpuPathsAre(const NodeTopology& node, Path path)
{
    for (int gpu = 0; gpu < node.gpuCount(); ++gpu) {
        for (int peer = 0; peer < gpu; ++peer) {
            if (node.path(gpu, peer) != path)
                return false;
        }
    }
    return true;
}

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

/// The longest run of consecutive GPUs such that no run of that length has a path between sockets.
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
    // A fabric counts adapters, and a scheduler nodes.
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

/// A matrix counts the NICs without their speed. Fewer of them than is usual carry less.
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

Sources sourcesOf(const Cluster& cluster, const Sources& usual, const TypedFacts& typed)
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

void addPorts(Cluster& cluster, const std::vector<Port>& ports)
{
    std::map<std::string, std::size_t> places;
    for (std::size_t place = 0; place < cluster.ports.size(); ++place)
        places.emplace(cluster.ports[place].name, place);
    for (const Port& port : ports) {
        const auto [entry, isNew] = places.emplace(port.name, cluster.ports.size());
        if (port.name.empty() || isNew) {
            cluster.ports.push_back(port);
            continue;
        }
        // Commands that give no rate list the same ports as those that do.
        Port& known = cluster.ports[entry->second];
        if (known.gigabitsPerSecond == 0 && (port.gigabitsPerSecond > 0 || port.active))
            known = port;
        else if (known.gigabitsPerSecond > 0 && port.gigabitsPerSecond > 0)
            cluster.readingCaveats.insert(Caveat::PortsRepeated);
    }
}

void addGpuList(Cluster& cluster, const GpuList& more)
{
    const GpuList known = cluster.gpuList.value_or(more);
    const bool tellsMore = known.memory == 0 && more.memory > 0;
    cluster.gpuList = tellsMore ? more : known;
    if (cluster.gpuList->isCutShort())
        cluster.gpuList->product = (tellsMore ? known : more).product;
}

void addScheduled(Cluster& cluster, const SchedulerNodes& more)
{
    SchedulerNodes& known = cluster.scheduled ? *cluster.scheduled : cluster.scheduled.emplace();
    if (known.gpus && more.gpus && known.gpus->count != more.gpus->count)
        cluster.readingCaveats.insert(Caveat::UnlikeNodes);
    known = {.count = std::max(known.count, more.count),
             .unavailable = std::max(known.unavailable, more.unavailable),
             .gpus = known.gpus ? known.gpus : more.gpus};
    if (cluster.readingCaveats.contains(Caveat::UnlikeNodes))
        known.gpus.reset();
}

} // namespace

void Cluster::add(Cluster more)
{
    readingCaveats.merge(more.readingCaveats);
    if (more.node) {
        if (linkedNode() != nullptr && more.node->showsFastLinks())
            readingCaveats.insert(Caveat::LaterMatrixIgnored);
        else if (!node || more.node->showsFastLinks())
            node = std::move(more.node);
    }
    if (more.gpuList)
        addGpuList(*this, *more.gpuList);

    addPorts(*this, more.ports);
    if (portsOfUnknownState.empty())
        portsOfUnknownState = std::move(more.portsOfUnknownState);

    if ((hostAdapters && more.hostAdapters) || (nodesInTopology && more.nodesInTopology)) {
        readingCaveats.insert(Caveat::LaterFabricIgnored);
    } else {
        // The fabric itself knows its switches better than the scheduler does.
        if (switches.empty() || more.hostAdapters)
            switches = std::move(more.switches);
        hostAdapters = hostAdapters ? hostAdapters : more.hostAdapters;
        nodesInTopology = nodesInTopology ? nodesInTopology : more.nodesInTopology;
    }
    interfaceCount = interfaceCount ? interfaceCount : more.interfaceCount;
    if (more.scheduled)
        addScheduled(*this, *more.scheduled);
    if (linkStatus.empty())
        linkStatus = std::move(more.linkStatus);
    tests.insert(tests.end(), more.tests.begin(), more.tests.end());
    unread.insert(unread.end(), more.unread.begin(), more.unread.end());
}

std::optional<GpuList> Cluster::listedGpus() const
{
    if (gpuList || (scheduled && scheduled->gpus))
        return gpuList ? gpuList : scheduled->gpus;
    std::optional<GpuList> tested;
    for (const AllReduceTest& test : tests) {
        if (test.hosts > 0 && (!tested || test.ranks / test.hosts > tested->count))
            tested = GpuList{.count = test.ranks / test.hosts, .product = test.product};
    }
    return tested;
}

std::optional<int> Cluster::nodeCount() const
{
    if (scheduled || nodesInTopology)
        return scheduled ? scheduled->count : *nodesInTopology;
    const int hosts = tests.empty() ? 0 : std::ranges::max(tests, {}, &AllReduceTest::hosts).hosts;
    return hosts > 0 ? std::optional(hosts) : std::nullopt;
}

GpuSet Cluster::gpusOffLinks() const
{
    std::set<int> off;
    const std::vector<GpuSet> groups = linkedNode() != nullptr ? fastGroups(*node) : std::vector<GpuSet>();
    for (const GpuSet& group : groups) {
        if (group.size() == 1 && std::ssize(groups) < node->gpuCount())
            off.insert(group.front());
    }
    const int most =
        linkStatus.empty() ? 0 : std::ranges::max(linkStatus, {}, &LinkStatus::activeLinks).activeLinks;
    for (int gpu = 0; gpu < std::ssize(linkStatus); ++gpu) {
        if (linkStatus[gpu].activeLinks < most)
            off.insert(gpu);
    }
    return {off.begin(), off.end()};
}

std::optional<int> Cluster::gpusPerNode() const
{
    if (node)
        return node->gpuCount();
    return listedGpus().transform([](const GpuList& list) { return list.count; });
}

std::optional<int> Cluster::nicsPerNode() const
{
    const std::vector<Port>& listed = ports.empty() ? portsOfUnknownState : ports;
    if (node && node->nicCount() > 0)
        return node->nicCount();
    if (!listed.empty())
        return static_cast<int>(listed.size());
    return node && !interfaceCount ? 0 : interfaceCount;
}

std::optional<int> Cluster::totalGpus() const
{
    const auto perNode = gpusPerNode();
    const double total = perNode && nodeCount() ? 1.0 * *perNode * *nodeCount() : 0;
    return allowedGpuCount.contains(total) ? std::optional(static_cast<int>(total)) : std::nullopt;
}

std::optional<PortUse> Cluster::portUse() const
{
    if (ports.empty() && portsOfUnknownState.empty())
        return std::nullopt;
    return sortByUse(ports.empty() ? portsOfUnknownState : ports);
}

std::optional<double> Cluster::networkGigabitsPerSecond() const
{
    const auto use = portUse();
    return use && !use->lacksRates() ? std::optional(use->trainingGigabitsPerSecond()) : std::nullopt;
}

std::set<Caveat> Cluster::caveats() const
{
    std::set<Caveat> all = readingCaveats;
    const auto addIf = [&all](bool holds, Caveat caveat) {
        if (holds)
            all.insert(caveat);
    };
    addIf(node && !node->showsFastLinks(), Caveat::FastLinksUnknown);
    addIf(node && gpuList && node->gpuCount() != gpuList->count, Caveat::GpuCountsDisagree);
    addIf(ports.empty() && !portsOfUnknownState.empty(), Caveat::PortStateUnknown);
    addIf(portUse() && portUse()->lacksRates(), Caveat::NoPortRates);
    addIf(interfaceCount && !portUse(), Caveat::NoSpeedInIpLink);

    if (const NodeTopology* linked = linkedNode()) {
        const std::vector<GpuSet> groups = fastGroups(*linked);
        const auto [smallest, largest] = std::ranges::minmax_element(groups, {}, &GpuSet::size);
        addIf(smallest->size() != largest->size(), Caveat::UnevenGroups);
        addIf(!largestFullMesh(*linked).provenLargest, Caveat::MeshNotProven);
        addIf(linked->gpuCount() > 2 && allGpuPathsAre(*linked, {.kind = Path::Kind::Phb}),
              Caveat::MaybeVirtual);
        addIf(linked->gpuCount() == gpusOnRackTray
                  && allGpuPathsAre(*linked, {.kind = Path::Kind::NvLink, .links = mostLinksOfOneGpu}),
              Caveat::MaybePartOfRack);
    }
    return all;
}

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

Interconnect wiringOf(const Cluster& cluster, const GpuType& gpu, const TypedFacts& typed)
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

Interconnect interconnectOf(const Cluster& cluster, const GpuType& gpu, const TypedFacts& typed)
{
    const Interconnect wiring = wiringOf(cluster, gpu, typed);
    // Of several tests of one link, that with the largest messages and then the most GPUs counts.
    std::map<AllReduceTest::Link, const AllReduceTest*> chosen;
    for (const AllReduceTest& test : cluster.tests) {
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
