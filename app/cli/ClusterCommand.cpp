#include "cli/Arguments.h"
#include "cli/Command.h"
#include "io/cluster/ClusterReport.h"
#include "io/cluster/ClusterSource.h"
#include "io/cluster/GpuNames.h"
#include "text/Tr.h"
#include "text/cluster/ClusterText.h"

#include <QJsonArray>

#include <limits>

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

Read<Answer> answerCluster(const QCommandLineParser& parser)
{
    const Read<Cluster> cluster = io::readClusterFiles(parser.positionalArguments());
    if (!cluster)
        return std::unexpected(cluster.error());

    std::optional<GpuType> gpu = io::listedGpuType(*cluster);
    if (parser.isSet(gpuTypeOption())) {
        const Read<GpuType> named = io::findGpuOrFile(parser.value(gpuTypeOption()));
        if (!named)
            return std::unexpected(named.error());
        gpu = *named;
    }
    QStringList warnings =
        QStringList{io::gpuChoiceNote(parser.value(gpuTypeOption())), io::listedGpuNote(*cluster, gpu)}
        + text::caveats(*cluster, gpu);
    warnings.removeAll(QString());
    Answer result{.json = io::toJson(*cluster, gpu),
                  .lines = text::findings(*cluster, gpu).all + notes(warnings)};
    result.json.insert(u"warnings", QJsonArray::fromStringList(warnings));
    return result;
}

} // namespace

Command clusterCommand()
{
    return {.name = u"cluster"_s,
            .summary =
                Tr::tr("Read what nvidia-smi topo -m, ibstat and the like print, and say what it means."),
            .synopsis = u"FILE... [options]"_s,
            .example = u"topo.txt ibstat.txt --gpu H100-80GB"_s,
            .fewestOperands = 1,
            .mostOperands = std::numeric_limits<qsizetype>::max(),
            .optional = {gpuTypeOption()},
            .answer = answerCluster};
}

} // namespace shardwise::cli
