#include "io/cluster/GpuCatalogue.h"

#include "io/JsonText.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr double usualSustainedShare = 0.65;
constexpr double usualAttentionShare = 0.35;
constexpr double usualFlopsPerByte = 250;
constexpr double usualPcieGigabytes = 31;

const QJsonArray& entries()
{
    static const QJsonArray all = builtInCatalogue(u"gpus"_s).value(u"gpus").toArray();
    return all;
}

Architecture architectureNamed(const QString& name)
{
    static const QMap<QString, Architecture> named{{u"volta"_s, Architecture::Volta},
                                                   {u"turing"_s, Architecture::Turing},
                                                   {u"hopper"_s, Architecture::Hopper},
                                                   {u"blackwell"_s, Architecture::Blackwell},
                                                   {u"cdna"_s, Architecture::Cdna}};
    return named.value(name, Architecture::Other);
}

/// The driver reserves 0.85 GiB of an A100's 80, and less on a small card.
Bytes usuallyVisible(Bytes reported)
{
    return reported - std::min(0.85 * gibibyte, 0.02 * reported);
}

Interconnect interconnectIn(const QJsonObject& entry, BytesPerSecond nominalPcie)
{
    const int fastGroup = entry[u"fast_group"].toInt();
    const BytesPerSecond pcie = reachablePcieBandwidth(nominalPcie);
    const BytesPerSecond link =
        entry[u"measured_ring_gb_s"].toDouble(reachableBandwidth(entry[u"link_gb_s"].toDouble())) * gigabyte;
    const GpuLink fastLink = entry[u"link"].toString() == u"xgmi" ? GpuLink::Xgmi : GpuLink::NvLink;
    return {.link = fastGroup > 1 ? fastLink : GpuLink::Pcie,
            .fastGroup = fastGroup,
            .linkBandwidth = fastGroup > 1 ? link : pcie,
            .pcieBandwidth = pcie,
            .gpusPerNode = entry[u"gpus_per_node"].toInt(),
            .nodeNetworkBandwidth = entry[u"network_gbps"].toDouble() * gigabit};
}

} // namespace

const std::vector<GpuType>& gpuCatalogue()
{
    static const std::vector<GpuType> gpus = [] {
        std::vector<GpuType> all;
        for (const QJsonValue entry : entries())
            all.push_back(gpuOf(entry.toObject()));
        return all;
    }();
    return gpus;
}

QJsonObject catalogueEntry(const std::string& name)
{
    const auto place = std::ranges::find(gpuCatalogue(), name, &GpuType::name) - gpuCatalogue().begin();
    return entries().at(place).toObject();
}

GpuType gpuOf(const QJsonObject& entry)
{
    const auto figure = [&entry](QStringView key, double usual = 0) { return entry[key].toDouble(usual); };
    const double link = figure(u"link_gb_s");
    // Without a fast group, `link_gb_s` is the PCIe bandwidth.
    const double usualPcie = figure(u"fast_group") > 1 ? std::min(link, usualPcieGigabytes) : link;
    const BytesPerSecond pcie = figure(u"pcie_gb_s", usualPcie) * gigabyte;
    const double sustained = figure(u"sustained_share", usualSustainedShare);
    const double attention = figure(u"attention_share", usualAttentionShare);
    const FlopsPerSecond peak = figure(u"tflops") * teraflops;
    const Bytes memory = figure(u"memory_gib") * gibibyte;
    const Bytes reported = figure(u"reported_mib", memory / mebibyte) * mebibyte;
    return {.name = entry[u"name"].toString().toStdString(),
            .memory = memory,
            .reportedMemory = reported,
            .visibleMemory = figure(u"visible_gib", usuallyVisible(reported) / gibibyte) * gibibyte,
            .usualRam = figure(u"ram_gib", 2 * memory / gibibyte) * gibibyte,
            .memoryBandwidth = figure(u"memory_gb_s", peak / usualFlopsPerByte / gigabyte) * gigabyte,
            .peakFlops = peak,
            .peakFp8Flops = figure(u"fp8_tflops") * teraflops,
            .sustainedShare = sustained,
            .attentionShare = attention,
            .tunedShare = figure(u"tuned_share", sustained),
            .currentAttentionShare = figure(u"current_attention_share", attention),
            .hostBandwidth = reachableBandwidth(pcie),
            .usualInterconnect = interconnectIn(entry, pcie),
            .oneLinkBandwidth = figure(u"one_link_gb_s", usualOneLinkBandwidth / gigabyte) * gigabyte,
            .nominalLinkBandwidth = link * gigabyte,
            .architecture = architectureNamed(entry[u"architecture"].toString()),
            .dies = entry[u"dies"].toInt(1),
            .measured = entry[u"measured"].toBool()};
}

} // namespace shardwise::io
