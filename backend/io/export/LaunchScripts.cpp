#include "io/export/LaunchScripts.h"

#include "core/cluster/FullMesh.h"
#include "core/cost/Accuracy.h"

#include <QRegularExpression>

#include <ranges>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QString figure(double value)
{
    return QString::number(value, 'f', value < 10 ? 2 : 1);
}

/// Ranks that work closely are consecutive, so the GPUs of each fast group have to be. Empty if they are.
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
    // A scheduler that hands out a part of a node has already chosen its GPUs.
    const QString list = use.gpusEach == node->gpuCount()
                             ? order.join(u',')
                             : u"${CUDA_VISIBLE_DEVICES:-%1}"_s.arg(order.join(u','));
    return u"# The GPUs of each fast group get consecutive ranks.\n"
           "export CUDA_DEVICE_ORDER=PCI_BUS_ID CUDA_VISIBLE_DEVICES=%1\n"_s.arg(list);
}

/// "2-03:30:00", with room for a slower run and for starting up.
QString timeLimit(const PlannedRun& run, qint64 steps)
{
    constexpr Seconds startUp = 20 * minute;
    const Seconds slowStep = run.estimate.step.total() / (1 - likelySpread(run.costs, run.estimate.layout));
    const auto minutes = static_cast<qint64>(
        std::ceil(std::min(1e12, startUp + (1.1 * slowStep * static_cast<double>(steps))) / minute));
    const auto twoDigits = [](qint64 value) { return QString::number(value).rightJustified(2, u'0'); };
    return u"%1-%2:%3:00"_s.arg(QString::number(minutes / 60 / 24), twoDigits(minutes / 60 % 24),
                                twoDigits(minutes % 60));
}

QString templateOf(Framework framework)
{
    if (framework == Framework::Megatron)
        return u"megatron.sh.in"_s;
    return framework == Framework::Torchtitan ? u"torchtitan.sh.in"_s : u"script.sh.in"_s;
}

} // namespace

NodeUse nodeUseOf(const Hardware& hardware)
{
    int each = hardware.gpusOnOneNode();
    while (hardware.gpus % each != 0)
        --each;
    return {.nodes = hardware.gpus / each, .gpusEach = each};
}

QString launchScript(const PlannedRun& run, const Cluster& cluster)
{
    const NodeUse use = nodeUseOf(run.costs.hardware());
    const QString nodeLines =
        filledTemplate(u"nodes.sh.in"_s, {{u"NODES"_s, QString::number(use.nodes)},
                                          {u"GPUS_PER_NODE"_s, QString::number(use.gpusEach)}});
    const QString learningRate = QString::number(run.learningRate());
    const bool python = run.target == Target::TorchtitanPython;
    return filledTemplate(
        templateOf(frameworkOf(run.target)),
        {{u"HEADING"_s, headingComment(run)},
         {u"NODE_LINES"_s, nodeLines + deviceOrder(cluster, use)},
         {u"VERSION"_s, versionOf(run.target)},
         {u"LEARNING_RATE"_s, learningRate},
         {u"STEPS"_s, QString::number(run.steps())},
         {u"SMOKE_STEPS"_s, QString::number(smokeSteps)},
         {u"ALLOCATED"_s, figure(run.estimate.memory.allocated() / gibibyte)},
         {u"RESERVED"_s, figure(run.estimate.reserved / gibibyte)},
         {u"SECONDS"_s, figure(run.estimate.step.total())},
         {u"TOKENS_PER_GPU"_s, figure(run.costs.job().tokens() / run.costs.hardware().gpus)},
         {u"CONFIG_OPTIONS"_s,
          python
              ? uR"(--module torchtitan_job --config job --dump_folder "$here/output")"_s
              : uR"(--job.config_file "$here/torchtitan.toml" --job.dump_folder "$here/output" --optimizer.lr )"_s
                    + learningRate},
         {u"DATA_OPTIONS"_s,
          python ? uR"(--hf_assets_path "$TOKENIZER")"_s
                 : uR"(--model.hf_assets_path "$TOKENIZER" --training.dataset_path "$DATA")"_s}});
}

QString slurmScript(const PlannedRun& run)
{
    constexpr int cpusPerGpu = 4;
    constexpr qsizetype longestJobName = 40;
    static const QRegularExpression special(u"[^A-Za-z0-9.]+"_s);
    const NodeUse use = nodeUseOf(run.costs.hardware());
    const QString name =
        QString::fromStdString(run.costs.model().name).replace(special, u"-"_s).left(longestJobName);
    // Slurm takes 0 for all of a node's memory. On a part of a node, it is enough for offload and for
    // loading.
    const bool wholeNodes = use.gpusEach == run.costs.hardware().interconnect.gpusPerNode;
    const Bytes memory = run.estimate.host + (statePerParameter.weights * run.costs.model().parameters)
                         + (16 * gibibyte * use.gpusEach);
    return filledTemplate(
        u"job.sbatch.in"_s,
        {{u"HEADING"_s, headingComment(run)},
         {u"JOB_NAME"_s, name.isEmpty() ? u"train"_s : u"train-"_s + name},
         {u"NODES"_s, QString::number(use.nodes)},
         {u"GPUS_PER_NODE"_s, QString::number(use.gpusEach)},
         {u"CPUS"_s, QString::number(cpusPerGpu * use.gpusEach)},
         {u"MEMORY"_s, wholeNodes ? u"0"_s : u"%1G"_s.arg(std::ceil(memory / gibibyte), 0, 'f', 0)},
         {u"SMOKE_TIME"_s, timeLimit(run, smokeSteps)},
         {u"WHOLE_TIME"_s, timeLimit(run, run.steps())}});
}

} // namespace shardwise::io
