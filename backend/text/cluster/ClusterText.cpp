#include "text/cluster/ClusterText.h"

#include "core/cluster/FullMesh.h"
#include "core/cluster/Wiring.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/cluster/PasteErrorText.h"
#include "text/cluster/TestText.h"

#include <QMap>

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

constexpr int mostUnreadParts = 20;

QString portNames(const std::vector<Port>& ports)
{
    QStringList names;
    for (const Port& port : ports)
        names << (!port.name.empty() ? excerpt(port.name)
                  : port.gigabitsPerSecond > 0
                      ? Tr::tr("a port of %1 Gb/s").arg(number(port.gigabitsPerSecond))
                      : Tr::tr("a port"));
    return shortListOf(names);
}

QString groupFinding(const NodeTopology& node, const GpuSet& mesh)
{
    if (mesh.size() == 1)
        return Tr::tr("No two GPUs have a fast link between them.");
    const QString link =
        linkName(node.path(mesh[0], mesh[1]).kind == Path::Kind::Xgmi ? GpuLink::Xgmi : GpuLink::NvLink);
    QStringList joined;
    std::size_t largest = 0;
    for (const GpuSet& group : fastGroups(node)) {
        if (group.size() > 1)
            joined << Tr::tr("GPUs %1").arg(gpuRanges(group));
        largest = std::max(largest, group.size());
    }
    return paragraph({Tr::tr("%1 joins %Ln group(s): %2.", nullptr, static_cast<int>(joined.size()))
                          .arg(link, shortListOf(joined)),
                      mesh.size() < largest
                          ? Tr::tr("At most %1 all have a link to one another, such as GPUs %2.")
                                .arg(number(static_cast<double>(mesh.size())), gpuRanges(mesh))
                          : QString()});
}

QStringList linkFindings(const Cluster& cluster, const NodeTopology& node, const std::optional<GpuType>& gpu)
{
    const GpuSet mesh = largestFullMesh(node).gpus;
    const Interconnect wires =
        gpu ? interconnectOf(cluster, *gpu) : Interconnect{.fastGroup = static_cast<int>(mesh.size())};
    QStringList list{groupFinding(node, mesh),
                     Tr::tr("The largest TP that stays on fast links is %1.")
                         .arg(std::bit_floor(static_cast<unsigned>(wires.fastGroup)))};

    if (crossesSockets(node).value_or(false)) {
        list << paragraph(
            {Tr::tr("Some GPUs reach one another only across the CPU sockets."),
             gpu && mesh.size() > 1
                 ? Tr::tr("TP across them would run at about %1, against %2 inside a group.")
                       .arg(bandwidth(wires.pcieAmong(node.gpuCount())), bandwidth(wires.linkBandwidth))
                 : QString()});
    }
    return list;
}

QString linkStatusFinding(const std::vector<LinkStatus>& gpus)
{
    const LinkStatus best = std::ranges::max(gpus, {}, &LinkStatus::activeLinks);
    if (best.activeLinks == 0)
        return Tr::tr("No GPU has an active NVLink.");
    return Tr::tr(
               "A GPU has %Ln active NVLink(s), of %1 in all, one way. This does not show where they lead.",
               nullptr, best.activeLinks)
        .arg(bandwidth(best.bandwidth));
}

QString offLinksFinding(const GpuSet& gpus)
{
    return (gpus.size() == 1 ? Tr::tr("GPU %1 is off NVLink, wholly or in part, while its peers are on. Any "
                                      "group with it runs at its pace.")
                             : Tr::tr("GPUs %1 are off NVLink, wholly or in part, while their peers are on. "
                                      "Any group with one runs at its pace."))
        .arg(gpuRanges(gpus));
}

void addPortFindings(Findings& found, const PortUse& use)
{
    const double gigabits = use.trainingGigabitsPerSecond();
    QStringList& list = found.all;
    if (use.training.empty()) {
        found.addTrouble(Tr::tr("No port is active."));
    } else if (use.lacksRates()) {
        list << Tr::tr("A node trains over %Ln active port(s).", nullptr,
                       static_cast<int>(use.training.size()));
    } else {
        list << Tr::tr("A node trains over %Ln port(s) of %1 Gb/s: %2 Gb/s, or %3 one way.", nullptr,
                       static_cast<int>(use.training.size()))
                    .arg(number(use.training.front().gigabitsPerSecond), number(gigabits),
                         bandwidth(gigabits * gigabit));
    }
    if (!use.leftOut.empty())
        list << Tr::tr("Left out, as slower or not InfiniBand: %1.").arg(portNames(use.leftOut));
    if (!use.down.empty())
        found.addTrouble(Tr::tr("Not active: %1.").arg(portNames(use.down)));
}

void addFabricFindings(Findings& found, const Cluster& cluster)
{
    QStringList& list = found.all;
    if (cluster.nodeCount())
        list << Tr::tr("The cluster has %Ln node(s).", nullptr, *cluster.nodeCount());
    if (const int leftOut = cluster.slurmNodes().value_or(SchedulerNodes()).leftOut; leftOut > 0)
        list << Tr::tr("Left out: %Ln node(s) without whole GPUs.", nullptr, leftOut);
    if (cluster.scheduled && cluster.scheduled->unavailable > 0)
        found.addTrouble(Tr::tr("Drained or down: %Ln node(s).", nullptr, cluster.scheduled->unavailable));
    if (cluster.hostAdapters)
        list << Tr::tr("The fabric has %Ln host adapter(s).", nullptr, *cluster.hostAdapters);
    if (cluster.switches.empty())
        return;

    const auto leaves =
        std::ranges::count_if(cluster.switches, [](const Switch& each) { return each.hosts > 0; });
    list << Tr::tr("Leaf switches, which the nodes plug into: %1 of %2.")
                .arg(number(static_cast<double>(leaves)),
                     number(static_cast<double>(cluster.switches.size())));
    const Switch& worst = *std::ranges::max_element(cluster.switches, {}, &Switch::oversubscription);
    if (const auto ratio = worst.oversubscription(); ratio > 1)
        found.addTrouble(
            Tr::tr("The most oversubscribed leaf, %1, has %2 times as much bandwidth to its hosts as upward.")
                .arg(excerpt(worst.name), number(std::round(*ratio * 100) / 100)));
    else if (ratio)
        list << Tr::tr("No leaf is oversubscribed.");
}

QString assumedNodesNote(const SchedulerNodes& nodes)
{
    using enum SchedulerNodes::Basis;
    const QString advice = Tr::tr("To be sure, add the output of: sinfo -o \"%P %G %D %N\"");
    if (nodes.basis == Assumed)
        return paragraph(
            {Tr::tr("Slurm's output does not say which nodes have GPUs, so all are assumed to."), advice});
    if (nodes.basis == Names && nodes.leftOut > 0)
        return paragraph({Tr::tr("Slurm's output does not say which nodes have GPUs. Going by their names, "
                                 "%1 of %2 are assumed to.")
                              .arg(number(nodes.count), number(nodes.count + nodes.leftOut)),
                          advice});
    return {};
}

QString unreadNote(const UnreadPart& part)
{
    const QString place = Tr::tr("%1, line %2").arg(excerpt(part.source, 80), number(part.line));
    if (part.kind == WrongPaste::NotUnderstood)
        return Tr::tr("%1: the part that starts with \"%2\" was not understood, and is left out.")
            .arg(place, excerpt(part.start));
    return Tr::tr("%1 is left out: %2").arg(place, causeOf(part.kind));
}

QString sentence(Caveat caveat)
{
    using enum Caveat;
    switch (caveat) {
    case GpuRowsAssumed:
        return Tr::tr("Some GPU rows are missing. They are assumed to be like the rows given.");
    case NicRowsMissing: return Tr::tr("Some NIC rows are missing. The GPU rows are enough for a layout.");
    case NicCellsDisagree:
        return Tr::tr("Some NIC cells differ from their mirror image. The first of each pair is used.");
    case LaterMatrixIgnored: return Tr::tr("There is more than one matrix. The first is used.");
    case FastLinksUnknown:
        return Tr::tr("The XML names no NVLink or XGMI between GPUs, which does not mean that there is none. "
                      "Add the output of nvidia-smi topo -m to find out.");
    case NoGpusInXml:
        return Tr::tr("The XML does not say which of its devices are GPUs. Add the output of nvidia-smi topo "
                      "-m to find out.");
    case PortStateUnknown:
        return Tr::tr("The ports' state is unknown, so all are assumed to be active. Add the output of "
                      "ibstat to find out.");
    case PortsRepeated: return Tr::tr("Some ports are listed more than once. Each counts once.");
    case NoSpeedInIpLink: return Tr::tr("ip link gives no speeds. Add the output of ibstat for them.");
    case NoPortRates: return Tr::tr("The ports' rates are not given. Add the output of ibstat for them.");
    case UnlikeNodes:
        return Tr::tr("The nodes differ in their GPUs, so there is no one count for a node. Paste only those "
                      "that the job will use.");
    case SlicedGpus:
        return Tr::tr(
            "Some GPUs are cut into slices, by MIG or a hypervisor. A job cannot be split across slices, so "
            "they are not counted as GPUs. To plan for one, describe a GPU with its memory.");
    case PartitionsMayOverlap:
        return Tr::tr("The table names no nodes, so one that is in several partitions counts in each. Add %N "
                      "to sinfo's format.");
    case ImpossibleRows:
        return Tr::tr("Some rows of a test have figures that no link could reach. They are left out.");
    case LinkEndsDisagree:
        return Tr::tr("The two ends of some cables give different speeds. The lower is used.");
    case FabricCutOff:
        return Tr::tr("Some cables lead to devices that have no record, so the fabric may be cut off.");
    case LaterFabricIgnored:
        return Tr::tr("There is more than one description of the network. The first is used.");
    case OtherTopologies:
        return Tr::tr("topology.yaml has several topologies. The cluster's default is used, or else the "
                      "first with nodes.");
    case MixedGpus: return Tr::tr("The GPUs are of different types. All are assumed to be like the first.");
    case GpuCountsDisagree:
        return Tr::tr("The GPU list and the topology count the GPUs differently. The topology is used.");
    case MaybeVirtual:
        return Tr::tr("Every path is PHB, as in a virtual machine, which hides the real ones.");
    case MaybePartOfRack:
        return Tr::tr(
            "Four GPUs on NV18 may be one tray of a larger NVLink domain, such as the 72 of a GB200 rack.");
    case UnevenGroups:
        return Tr::tr("The groups differ in size. Layouts assume that every TP group gets the largest.");
    case MeshNotProven: break;
    }
    return Tr::tr(
        "The links are too tangled to search fully, so a larger group of fully linked GPUs may exist.");
}

} // namespace

QString gpuRanges(const GpuSet& gpus)
{
    QStringList ranges;
    for (auto first = gpus.begin(); first != gpus.end();) {
        auto last = std::adjacent_find(first, gpus.end(), [](int gpu, int next) { return next != gpu + 1; });
        last = last == gpus.end() ? std::prev(last) : last;
        ranges << (first == last ? number(*first) : u"%1–%2"_s.arg(number(*first), number(*last)));
        first = std::next(last);
    }
    return ranges.join(u", "_s);
}

QString pathName(Path path)
{
    using enum Path::Kind;
    switch (path.kind) {
    case Self: return u"X"_s;
    case NvLink: return u"NV%1"_s.arg(path.links);
    case Xgmi: return u"XGMI"_s;
    case SomePcie: return u"PCIE"_s;
    case Pix: return u"PIX"_s;
    case Pxb: return u"PXB"_s;
    case Phb: return u"PHB"_s;
    case Node: return u"NODE"_s;
    case Sys: return u"SYS"_s;
    case Unknown: break;
    }
    return u"?"_s;
}

Findings findings(const Cluster& cluster, const std::optional<GpuType>& gpu)
{
    Findings found;
    QStringList& list = found.all;
    if (const auto gpus = cluster.gpusPerNode()) {
        const std::string product = cluster.listedGpus().value_or(GpuList()).product;
        list << (!product.empty() ? Tr::tr("A node has %1 × %2.").arg(number(*gpus), excerpt(product))
                                  : Tr::tr("A node has %1.").arg(gpuCount(*gpus)));
    }
    if (const auto nics = cluster.nicsPerNode(); nics > 0)
        list << Tr::tr("Each node has %Ln network card(s), or NICs.", nullptr, *nics);
    if (const NodeTopology* node = cluster.linkedNode())
        list << linkFindings(cluster, *node, gpu);
    if (!cluster.linkStatus.empty())
        list << linkStatusFinding(cluster.linkStatus);
    if (const GpuSet off = cluster.gpusOffLinks(); !off.empty())
        found.addTrouble(offLinksFinding(off));
    if (const GpuSet far = cluster.node ? gpusFarFromNics(*cluster.node) : GpuSet(); !far.empty())
        found.addTrouble(Tr::tr("These GPUs have no NIC on their own CPU socket: %1.").arg(gpuRanges(far)));
    if (const auto use = cluster.portUse())
        addPortFindings(found, *use);
    addFabricFindings(found, cluster);
    list << testFindings(cluster);
    return found;
}

QString wiring(const Hardware& hardware)
{
    const Interconnect& wires = hardware.interconnect;
    QMap<Source, QStringList> facts;
    facts[wires.sources.gpusPerNode] << Tr::tr("%1 per node").arg(gpuCount(wires.gpusPerNode));
    facts[wires.sources.fastGroup] << Tr::tr("%1 in a fast group at %2")
                                          .arg(number(wires.fastGroup),
                                               bandwidth(wires.insideNode(hardware.gpus)));
    const BytesPerSecond network = wires.networkBandwidth();
    if (hardware.usesNetwork() || wires.sources.network != Source::Assumed)
        facts[wires.sources.network] << Tr::tr("a network of %1 per node (%2 per GPU)")
                                            .arg(bandwidth(network), bandwidth(network / wires.gpusPerNode));
    if (wires.oversubscription > 1)
        facts[wires.sources.oversubscription]
            << Tr::tr("oversubscription of %1 to 1").arg(roundNumber(wires.oversubscription));

    QStringList sentences;
    for (const auto& [source, pattern] : {std::pair{Source::Read, Tr::tr("From the cluster: %1.")},
                                          {Source::Measured, Tr::tr("Measured: %1.")},
                                          {Source::Typed, Tr::tr("As typed: %1.")},
                                          {Source::Assumed, Tr::tr("Assumed: %1.")}}) {
        if (facts.contains(source))
            sentences << pattern.arg(listOf(facts[source]));
    }
    return paragraph(sentences);
}

QString beyondCluster(const Cluster& cluster, const Hardware& hardware)
{
    const double shown = 1.0 * cluster.nodeCount().value_or(1) * hardware.interconnect.gpusPerNode;
    if (hardware.gpus <= shown || (!cluster.nodeCount() && !cluster.gpusPerNode()))
        return {};
    return (cluster.nodeCount()
                ? Tr::tr("The job has %1, but the cluster only %2.")
                : Tr::tr("The job has %1, but the cluster shows only one node of %2. The other "
                         "nodes are assumed to be like it."))
        .arg(gpuCount(hardware.gpus), number(shown));
}

QString networkUnknown(const Cluster& cluster, const Hardware& hardware)
{
    const Interconnect& wires = hardware.interconnect;
    if (cluster == Cluster() || !hardware.usesNetwork() || wires.sources.network != Source::Assumed)
        return {};
    return Tr::tr("The cluster gives no network speed, so %1 per node is assumed. Add the output of ibstat "
                  "to find out.")
        .arg(bandwidth(wires.nodeNetworkBandwidth));
}

QStringList caveats(const Cluster& cluster, const std::optional<GpuType>& gpu)
{
    QStringList list;
    for (const Caveat caveat : cluster.caveats())
        list << sentence(caveat);
    if (const QString note = assumedNodesNote(cluster.slurmNodes().value_or(SchedulerNodes()));
        !note.isEmpty())
        list << note;
    for (const UnreadPart& part : cluster.unread | std::views::take(mostUnreadParts))
        list << unreadNote(part);
    return list << testCaveats(cluster, gpu);
}

} // namespace shardwise::text
