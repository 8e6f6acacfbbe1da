#include "io/cluster/GpuCatalogue.h"

#include "io/JsonText.h"
#include "io/TextFile.h"
#include "io/TypedText.h"
#include "text/Tr.h"

#include <QJsonArray>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr double usualSustainedShare = 0.65;
constexpr double usualAttentionShare = 0.35;
constexpr double usualFlopsPerByte = 250;
constexpr BytesPerSecond usualPcieBandwidth = 31 * gigabyte;

GpuLink linkNamed(const QString& name)
{
    if (name == u"nvlink")
        return GpuLink::NvLink;
    return name == u"xgmi" ? GpuLink::Xgmi : GpuLink::Pcie;
}

Architecture architectureNamed(const QString& name)
{
    if (name == u"volta")
        return Architecture::Volta;
    return name == u"blackwell" ? Architecture::Blackwell : Architecture::Other;
}

GpuType readEntry(const QJsonValue& entry)
{
    const BytesPerSecond pcie = reachableBandwidth(entry[u"pcie_gb_s"].toDouble() * gigabyte);
    const BytesPerSecond link =
        entry[u"measured_ring_gb_s"].toDouble(reachableBandwidth(entry[u"link_gb_s"].toDouble())) * gigabyte;
    return {.name = entry[u"name"].toString().toStdString(),
            .memory = entry[u"memory_gib"].toDouble() * gibibyte,
            .reportedMemory = entry[u"reported_mib"].toDouble() * mebibyte,
            .memoryBandwidth = entry[u"memory_gb_s"].toDouble() * gigabyte,
            .peakFlops = entry[u"tflops"].toDouble() * teraflops,
            .sustainedShare = entry[u"sustained_share"].toDouble(usualSustainedShare),
            .attentionShare = entry[u"attention_share"].toDouble(usualAttentionShare),
            .usualInterconnect = {.link = linkNamed(entry[u"link"].toString()),
                                  .fastGroup = entry[u"fast_group"].toInt(),
                                  .linkBandwidth = std::max(link, pcie),
                                  .pcieBandwidth = pcie,
                                  .gpusPerNode = entry[u"gpus_per_node"].toInt(),
                                  .nodeNetworkBandwidth = entry[u"network_gbps"].toDouble() * gigabit},
            .oneLinkBandwidth = entry[u"one_link_gb_s"].toDouble(usualOneLinkBandwidth / gigabyte) * gigabyte,
            .architecture = architectureNamed(entry[u"architecture"].toString()),
            .measured = entry[u"measured"].toBool()};
}

std::vector<GpuType> readCatalogue()
{
    std::vector<GpuType> gpus;
    const QJsonArray entries = builtInCatalogue(u"gpus"_s).value(u"gpus").toArray();
    for (const QJsonValue entry : entries)
        gpus.push_back(readEntry(entry));
    return gpus;
}

} // namespace

const std::vector<GpuType>& gpuCatalogue()
{
    static const std::vector<GpuType> gpus = readCatalogue();
    return gpus;
}

Read<GpuType> readGpuDescription(const GpuDescription& typed)
{
    const QString name = typed.name.simplified();
    if (name.isEmpty())
        return refuse(Tr::tr("Name"), fault::Empty{});
    const auto isNamedSo = [&](const GpuType& gpu) {
        return sameName(QString::fromStdString(gpu.name), name);
    };
    if (std::ranges::any_of(gpuCatalogue(), isNamedSo))
        return refuse(name, fault::NameTaken{});

    std::optional<InputError> error;
    const auto valueOf = [&error]<typename Value>(const Read<Value>& read) {
        if (!read && !error)
            error = read.error();
        return read.value_or(Value{});
    };
    const double memory = valueOf(readNumber(typed.memoryGibibytes, {1, 16'384}, Tr::tr("Memory")));
    const double speed = valueOf(readNumber(typed.teraflops, {0.1, 1e6}, Tr::tr("Speed")));
    const int group = valueOf(readCount(typed.fastGroup, allowedGpusPerNode, Tr::tr("GPUs on NVLink")));
    const double link = valueOf(readNumber(typed.linkGigabytesPerSecond, {0.1, 1e5}, Tr::tr("GPU link")));
    const int perNode = valueOf(readCount(typed.gpusPerNode, allowedGpusPerNode, Tr::tr("GPUs per node")));
    const double network =
        valueOf(readNumber(typed.networkGigabitsPerSecond, allowedNetworkGigabits, Tr::tr("Network")));
    if (error)
        return std::unexpected(*error);

    const BytesPerSecond reached = reachableBandwidth(link * gigabyte);
    return GpuType{
        .name = name.toStdString(),
        .memory = memory * gibibyte,
        .memoryBandwidth = speed * teraflops / usualFlopsPerByte,
        .peakFlops = speed * teraflops,
        .sustainedShare = usualSustainedShare,
        .attentionShare = usualAttentionShare,
        .usualInterconnect = {
            .link = group > 1 ? GpuLink::NvLink : GpuLink::Pcie,
            .fastGroup = group,
            .linkBandwidth = reached,
            .pcieBandwidth = group > 1 ? std::min(reached, reachableBandwidth(usualPcieBandwidth)) : reached,
            .gpusPerNode = perNode,
            .nodeNetworkBandwidth = network * gigabit,
            .sources = {.gpusPerNode = Source::Typed, .fastGroup = Source::Typed, .network = Source::Typed}}};
}

GpuDescription descriptionOf(const GpuType& gpu)
{
    const auto typed = [](double value) { return QString::number(value, 'g', 12); };
    const Interconnect& wires = gpu.usualInterconnect;
    return {.name = QString::fromStdString(gpu.name),
            .memoryGibibytes = typed(gpu.memory / gibibyte),
            .teraflops = typed(gpu.peakFlops / teraflops),
            .fastGroup = typed(wires.fastGroup),
            .linkGigabytesPerSecond = typed(wires.linkBandwidth / reachableBandwidth(gigabyte)),
            .gpusPerNode = typed(wires.gpusPerNode),
            .networkGigabitsPerSecond = typed(wires.nodeNetworkBandwidth / gigabit)};
}

} // namespace shardwise::io
