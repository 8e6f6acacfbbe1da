#include "core/cluster/Cluster.h"

#include "core/cluster/FullMesh.h"

#include <algorithm>
#include <map>
#include <utility>

namespace shardwise {
namespace {

constexpr int gpusOnRackTray = 4;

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
    const bool tellsMore = (known.memory == 0 && more.memory > 0) || known.count == 0;
    cluster.gpuList = tellsMore ? more : known;
    if (cluster.gpuList->isCutShort())
        cluster.gpuList->product = (tellsMore ? known : more).product;
}

void addScheduled(Cluster& cluster, const SchedulerNodes& more)
{
    SchedulerNodes& known = cluster.scheduled ? *cluster.scheduled : cluster.scheduled.emplace();
    if (known.gpus && more.gpus && known.gpus->count != more.gpus->count)
        cluster.readingCaveats.insert(Caveat::UnlikeNodes);
    // Prefer the listing with more nodes. On a tie, prefer the one that assumes less.
    const auto reach = [](const SchedulerNodes& nodes) {
        return std::pair(nodes.count + nodes.leftOut, -std::to_underlying(nodes.basis));
    };
    SchedulerNodes both = reach(more) > reach(known) ? more : known;
    both.unavailable = std::min(both.count, std::max(known.unavailable, more.unavailable));
    both.gpus = known.gpus ? known.gpus : more.gpus;
    known = both;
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
        // Prefer the switches in a fabric dump to those in the scheduler's topology.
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
    if (const auto nodes = slurmNodes())
        return nodes->count;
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
    if (const int listed = listedGpus().value_or(GpuList()).count; listed > 0)
        return listed;
    return scheduled && scheduled->gpus ? std::optional(scheduled->gpus->count) : std::nullopt;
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
    addIf(node && gpuList && gpuList->count > 0 && node->gpuCount() != gpuList->count,
          Caveat::GpuCountsDisagree);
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

} // namespace shardwise
