#include "cli/ScenarioOptions.h"

#include "cli/Arguments.h"
#include "cli/SettingOptions.h"
#include "core/cluster/Wiring.h"
#include "io/TypedText.h"
#include "io/cluster/ClusterSource.h"
#include "io/cluster/GpuNames.h"
#include "io/settings/ClusterSettings.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/cluster/ClusterText.h"

namespace shardwise::cli {
namespace {

io::SettingTable wiringOptions(ClusterOverrides& typed)
{
    io::SettingTable table = io::clusterSettings(typed);
    table.removeIf([](const io::SettingRow& row) { return row.help.isEmpty(); });
    return table;
}

QString notGiven()
{
    return Tr::tr("it is missing, and no --cluster file provides it.");
}

Read<int> readGpuCount(const QCommandLineParser& parser, const Cluster& cluster, std::optional<int> assumed)
{
    const QCommandLineOption option = gpuCountOption();
    if (parser.isSet(option))
        return io::readCount(parser.value(option), allowedGpuCount, flagOf(option));
    const auto told = cluster.gpusShown() ? cluster.gpusShown() : assumed;
    return told ? Read<int>(*told) : refuse(flagOf(option), notGiven());
}

Read<GpuType> readGpuType(const QCommandLineParser& parser, const Cluster& cluster, const QString& assumed)
{
    if (parser.isSet(gpuTypeOption()))
        return io::findGpuOrFile(parser.value(gpuTypeOption()));
    if (const auto listed = io::listedGpuType(cluster))
        return *listed;
    if (!assumed.isEmpty())
        return io::findGpuOrFile(assumed);
    return refuse(flagOf(gpuTypeOption()), text::paragraph({notGiven(), io::listedGpuNote(cluster, {})}));
}

} // namespace

QList<QCommandLineOption> scenarioOptions()
{
    ClusterOverrides typed;
    return QList{downloadOption(), gpuCountOption(), gpuTypeOption(), clusterOption()}
           + optionsFor(wiringOptions(typed));
}

Read<GivenScenario> readScenario(const QCommandLineParser& parser, const AssumedGpus& assumed)
{
    const Read<Model> model = readModel(parser, parser.value(modelOption()));
    if (!model)
        return std::unexpected(model.error());
    const Read<Cluster> cluster = io::readClusterFiles(parser.values(clusterOption()));
    if (!cluster)
        return std::unexpected(cluster.error());
    const Read<int> gpus = readGpuCount(parser, *cluster, assumed.count);
    if (!gpus)
        return std::unexpected(gpus.error());
    const Read<GpuType> gpu = readGpuType(parser, *cluster, assumed.type);
    if (!gpu)
        return std::unexpected(gpu.error());

    ClusterOverrides typed;
    if (const Read<void> read = readOptions(parser, wiringOptions(typed)); !read)
        return std::unexpected(read.error());
    const Hardware hardware{
        .gpu = *gpu, .gpus = *gpus, .interconnect = interconnectOf(*cluster, *gpu, typed)};
    QStringList caveats{io::gpuChoiceNote(parser.value(gpuTypeOption())), io::listedGpuNote(*cluster, *gpu),
                        text::beyondCluster(*cluster, hardware), text::networkUnknown(*cluster, hardware)};
    caveats.removeAll(QString());
    return GivenScenario{.model = *model,
                         .hardware = hardware,
                         .cluster = *cluster,
                         .origin = hardware.gpus > 1 ? text::wiring(hardware) : QString(),
                         .caveats = caveats + text::caveats(*cluster, *gpu)};
}

} // namespace shardwise::cli
