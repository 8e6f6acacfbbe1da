#include "io/export/LaunchScripts.h"

#include "core/cluster/FullMesh.h"
#include "core/cost/Collectives.h"

#include <QRegularExpression>

#include <numeric>
#include <ranges>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// A shell line that gives each fast group consecutive ranks. Empty if the GPUs are already in that order.
QString deviceOrder(const Cluster& cluster, NodeUse use)
{
    const NodeTopology* node = cluster.linkedNode();
    if (node == nullptr || use.gpusEach > node->gpuCount() || use.gpusEach == 1)
        return {};
    std::vector<GpuSet> groups = fastGroups(*node);
    std::ranges::stable_sort(groups, std::greater(), &GpuSet::size);
    const GpuSet mesh = largestFullMesh(*node).gpus;
    std::ranges::stable_partition(groups.front(),
                                  [&mesh](int gpu) { return std::ranges::binary_search(mesh, gpu); });
    QStringList order;
    bool inOrder = true;
    for (const int gpu : groups | std::views::join | std::views::take(use.gpusEach)) {
        inOrder = inOrder && gpu == order.size();
        order << QString::number(gpu);
    }
    if (inOrder)
        return {};
    // On a partial node, keep the scheduler's CUDA_VISIBLE_DEVICES if it has set one.
    const QString list = use.gpusEach == node->gpuCount()
                             ? order.join(u',')
                             : u"${CUDA_VISIBLE_DEVICES:-%1}"_s.arg(order.join(u','));
    return u"# The GPUs of each fast group get consecutive ranks.\n"
           "export CUDA_DEVICE_ORDER=PCI_BUS_ID CUDA_VISIBLE_DEVICES=%1\n"_s.arg(list);
}

/// A time limit for `steps` steps, with margin for a slower run, start-up and shutdown.
Seconds timeFor(const PlannedRun& run, qint64 steps)
{
    constexpr Seconds startUp = 20 * minute;
    return startUp + run.timeToStop() + (1.1 * run.slowStep() * static_cast<double>(steps));
}

/// "2-03:30:00".
QString slurmTime(Seconds time)
{
    const auto minutes = static_cast<qint64>(std::ceil(time / minute));
    const auto twoDigits = [](qint64 value) { return QString::number(value).rightJustified(2, u'0'); };
    return u"%1-%2:%3:00"_s.arg(QString::number(minutes / 60 / 24), twoDigits(minutes / 60 % 24),
                                twoDigits(minutes % 60));
}

/// The estimate assumes that each block of nodes shares a rack; --segment asks Slurm for that.
QString segmentLine(const Hardware& hardware, NodeUse use)
{
    const int segment = std::min(use.nodes, islandSize(hardware) / use.gpusEach);
    return hardware.hasRacks() && use.nodes > 1
               ? u"#SBATCH --segment=%1\n"_s.arg(std::gcd(segment, use.nodes))
               : QString();
}

} // namespace

NodeUse nodeUseOf(const Hardware& hardware)
{
    int each = hardware.gpusOnOneNode();
    while (hardware.gpus % each != 0)
        --each;
    return {.nodes = hardware.gpus / each, .gpusEach = each};
}

QString launchScript(const PlannedRun& run, const LaunchParts& parts, const Cluster& cluster)
{
    const NodeUse use = nodeUseOf(run.costs.hardware());
    QMap<QString, QString> values{{u"STATUS"_s, parts.status},
                                  {u"NODES"_s, QString::number(use.nodes)},
                                  {u"GPUS_PER_NODE"_s, QString::number(use.gpusEach)}};
    values.insert(u"START"_s,
                  filled(launchTemplate(u"start.sh.in"_s), run, values) + deviceOrder(cluster, use));
    values.insert(parts.values);
    return filled(parts.script, run, values);
}

QString slurmScript(const PlannedRun& run)
{
    constexpr int cpusPerGpu = 4;
    constexpr qsizetype longestJobName = 40;
    static const QRegularExpression special(u"[^A-Za-z0-9.]+"_s);
    const NodeUse use = nodeUseOf(run.costs.hardware());
    const QString name =
        QString::fromStdString(run.costs.model().name).replace(special, u"-"_s).left(longestJobName);
    // --mem=0 asks for all of a node's RAM. On a partial node, add room for the files that are read.
    const bool wholeNodes = use.gpusEach == run.costs.hardware().interconnect.gpusPerNode;
    const Bytes memory =
        std::min(run.costs.nodeRam(), (1.1 * run.estimate.hostPeak) + (16 * gibibyte * use.gpusEach));
    // A time limit that nearly every Slurm partition allows.
    constexpr Seconds usualLimit = 4 * hour;
    const Seconds limit = std::min(timeFor(run, run.steps()), usualLimit);
    return filled(launchTemplate(u"job.sbatch.in"_s), run,
                  {{u"JOB_NAME"_s, name.isEmpty() ? u"train"_s : u"train-"_s + name},
                   {u"NODES"_s, QString::number(use.nodes)},
                   {u"SEGMENT"_s, segmentLine(run.costs.hardware(), use)},
                   {u"GPUS_PER_NODE"_s, QString::number(use.gpusEach)},
                   {u"CPUS"_s, QString::number(cpusPerGpu * use.gpusEach)},
                   {u"MEMORY"_s, wholeNodes ? u"0"_s : u"%1G"_s.arg(std::ceil(memory / gibibyte), 0, 'f', 0)},
                   {u"SMOKE_TIME"_s, slurmTime(timeFor(run, smokeSteps))},
                   {u"TIME"_s, slurmTime(std::max(limit, timeFor(run, smokeSteps)))}});
}

} // namespace shardwise::io
