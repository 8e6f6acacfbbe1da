#include "io/settings/ClusterSettings.h"

#include "io/TypedText.h"
#include "text/Tr.h"

#include <QLocale>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// "3200", or ports times their rate: "8 x 400".
Read<double> readNetwork(const QString& typed, const QString& name)
{
    const QStringList factors = typed.split(QRegularExpression(u"[xX×*]"_s), Qt::SkipEmptyParts);
    if (factors.size() != 2)
        return readNumber(typed, allowedNetworkGigabits, name);
    const Read<int> ports = readCount(factors[0], allowedGpusPerNode, name);
    const Read<double> rate = readNumber(factors[1], allowedNetworkGigabits, name);
    if (!ports)
        return std::unexpected(ports.error());
    return rate ? readNumber(QString::number(*ports * *rate, 'g', QLocale::FloatingPointShortest),
                             allowedNetworkGigabits, name)
                : rate;
}

} // namespace

SettingTable clusterSettings(ClusterOverrides& typed)
{
    return {{.key = u"gpus_per_node"_s,
             .value = bindTo(typed.gpusPerNode),
             .type = SettingType::count(allowedGpusPerNode),
             .label = Tr::tr("GPUs per node"),
             .help = Tr::tr("GPUs in one node. By default, what is usual for the type."),
             .hint = Tr::tr("GPUs per node")},
            {.key = u"fast_group"_s,
             .value = bindTo(typed.fastGroup),
             .type = SettingType::count(allowedGpusPerNode),
             .label = Tr::tr("NVLink connectivity"),
             .hint = Tr::tr("GPUs in a group")},
            {.key = u"network_gbps"_s,
             .value = bindTo(typed.networkGigabitsPerSecond),
             .type = SettingType::amount(allowedNetworkGigabits, readNetwork),
             .label = Tr::tr("NICs and their speed"),
             .help = Tr::tr("One node's network in Gb/s, all ports together."),
             .valueName = u"PER_NODE"_s,
             .hint = Tr::tr("Gb/s per node, such as 8 x 400")},
            {.key = u"oversubscription"_s,
             .value = bindTo(typed.oversubscription),
             .type = SettingType::amount(allowedOversubscription),
             .label = Tr::tr("The network's shape"),
             .hint = Tr::tr("Oversubscription, such as 2")},
            {.key = u"gpus"_s,
             .value = bindTo(typed.gpus),
             .type = SettingType::count(allowedGpuCount),
             .label = Tr::tr("Total GPUs"),
             .hint = Tr::tr("Total GPUs")}};
}

} // namespace shardwise::io
