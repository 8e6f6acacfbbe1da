#include "io/cluster/GpuDescription.h"

#include "io/Causes.h"
#include "io/JsonText.h"
#include "io/TextFile.h"
#include "io/TypedText.h"
#include "io/cluster/GpuCatalogue.h"
#include "io/cluster/GpuNames.h"
#include "text/Tr.h"

#include <QFileInfo>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr int longestGivenName = 1000;
constexpr Range memories{.least = 1, .most = 16'384};
constexpr Range speeds{.least = 0.1, .most = 1e6};
constexpr Range rates{.least = 0.1, .most = 1e5};
constexpr Range shares{.least = 0.01, .most = 1};

struct Figure {
    QStringView key;
    Range allowed;
    bool needed = false;
    bool whole = false;
    QList<QStringView> outdates; ///< Inherited keys that are dropped when this one is given.
};

const QList<Figure>& figures()
{
    static const QList<Figure> all{
        {.key = u"memory_gib",
         .allowed = memories,
         .needed = true,
         .outdates = {u"reported_mib", u"visible_gib"}},
        {.key = u"reported_mib",
         .allowed = {.least = 1024, .most = 1024 * memories.most},
         .outdates = {u"visible_gib"}},
        {.key = u"memory_gb_s", .allowed = speeds},
        {.key = u"tflops", .allowed = speeds, .needed = true},
        {.key = u"fp8_tflops", .allowed = {.most = speeds.most}},
        {.key = u"sustained_share", .allowed = shares, .outdates = {u"tuned_share"}},
        {.key = u"attention_share", .allowed = shares, .outdates = {u"current_attention_share"}},
        {.key = u"fast_group", .allowed = allowedGpusPerNode, .needed = true, .whole = true},
        {.key = u"link_gb_s", .allowed = rates, .needed = true, .outdates = {u"measured_ring_gb_s"}},
        {.key = u"pcie_gb_s", .allowed = rates},
        {.key = u"gpus_per_node", .allowed = allowedGpusPerNode, .needed = true, .whole = true},
        {.key = u"network_gbps", .allowed = allowedNetworkGigabits, .needed = true}};
    return all;
}

/// Updates the inherited specs that depend on the overridden ones.
void reconcile(QJsonObject& entry, const QJsonObject& given, const QJsonObject& base)
{
    const auto isNew = [&](QStringView key) { return given.contains(key); };
    if (isNew(u"tflops") && !isNew(u"fp8_tflops") && base.contains(u"fp8_tflops"))
        entry.insert(u"fp8_tflops", base[u"fp8_tflops"].toDouble() * given[u"tflops"].toDouble()
                                        / base[u"tflops"].toDouble());
    if (isNew(u"gpus_per_node") && !isNew(u"fast_group")
        && base[u"fast_group"].toInt() <= base[u"gpus_per_node"].toInt())
        entry.insert(u"fast_group", std::min(base[u"fast_group"].toInt(), given[u"gpus_per_node"].toInt()));
    if (isNew(u"link_gb_s") && !isNew(u"pcie_gb_s") && entry.value(u"fast_group").toInt() == 1)
        entry.remove(u"pcie_gb_s");
}

GpuType describedGpu(const QJsonObject& given, const QJsonObject& base)
{
    QJsonObject entry = base;
    entry.remove(u"measured");
    for (const Figure& figure : figures()) {
        for (const QStringView key : given.contains(figure.key) ? figure.outdates : QList<QStringView>())
            entry.remove(key);
    }
    for (auto figure = given.begin(); figure != given.end(); ++figure)
        entry.insert(figure.key(), figure.value());
    if (!base.isEmpty())
        reconcile(entry, given, base);

    GpuType gpu = gpuOf(entry);
    const auto sourceOf = [&given](QStringView key) {
        return given.contains(key) ? Source::Typed : Source::Assumed;
    };
    gpu.usualInterconnect.sources = {.gpusPerNode = sourceOf(u"gpus_per_node"),
                                     .fastGroup = sourceOf(u"fast_group"),
                                     .network = sourceOf(u"network_gbps")};
    gpu.description = QJsonDocument(given).toJson(QJsonDocument::Compact).toStdString();
    return gpu;
}

bool isTaken(const QString& name)
{
    return std::ranges::any_of(
        gpuCatalogue(), [&](const GpuType& gpu) { return sameName(QString::fromStdString(gpu.name), name); });
}

} // namespace

SettingTable gpuSettings(QJsonObject& figures)
{
    figures = {{u"tflops"_s, 300},
               {u"fast_group"_s, 8},
               {u"link_gb_s"_s, 300},
               {u"gpus_per_node"_s, 8},
               {u"network_gbps"_s, 1600}};
    const auto row = [&figures](const QString& key, const SettingType& type, const QString& label,
                                const QString& hint = {}) {
        const Binding value{
            .get =
                [&figures, key] {
                    return figures.contains(key) ? std::optional(figures.value(key).toDouble())
                                                 : std::nullopt;
                },
            .set = [&figures,
                    key](std::optional<double> figure) { figures.insert(key, figure.value_or(0)); }};
        return SettingRow{.key = key, .value = value, .type = type, .label = label, .hint = hint};
    };
    return {row(u"memory_gib"_s, SettingType::amount(memories), Tr::tr("Memory in GiB"),
                Tr::tr("80 for an 80GB card")),
            row(u"tflops"_s, SettingType::amount(speeds), Tr::tr("Speed in TFLOPS"),
                Tr::tr("The 16-bit peak, without sparsity")),
            row(u"fast_group"_s, SettingType::count(allowedGpusPerNode), Tr::tr("GPUs on NVLink"),
                Tr::tr("1 for a PCIe card")),
            row(u"link_gb_s"_s, SettingType::amount(rates), Tr::tr("GPU link in GB/s"),
                Tr::tr("NVLink or PCIe, one way")),
            row(u"gpus_per_node"_s, SettingType::count(allowedGpusPerNode), Tr::tr("GPUs per node")),
            row(u"network_gbps"_s, SettingType::amount(allowedNetworkGigabits), Tr::tr("Network in Gb/s"),
                Tr::tr("All of a node's ports together"))};
}

Read<GpuType> readGpuDescription(const QString& name, const QStringList& typed)
{
    if (name.trimmed().isEmpty())
        return refuse(Tr::tr("Name"), cause::empty());
    if (isTaken(name))
        return refuse(name, Tr::tr("the catalogue has a GPU of this name. Give yours another."));

    QJsonObject given;
    const auto next = [&typed, index = 0](const SettingRow& row) mutable {
        return Typed{typed.value(index++), row.label};
    };
    if (const Read<void> read = readTyped(gpuSettings(given), next); !read)
        return std::unexpected(read.error());
    given.insert(u"name", name.simplified());
    return describedGpu(given, {});
}

GpuType readGpuObject(JsonFields fields, const QString& usualName)
{
    const QString nameKey = u"name"_s;
    const QString likeKey = u"like"_s;
    const bool named = fields.has(nameKey) || usualName.isEmpty();
    QJsonObject given{{nameKey, (named ? fields.text(nameKey, longestGivenName) : usualName).simplified()}};
    QJsonObject base;
    if (fields.has(likeKey)) {
        base = catalogueEntry(fields.take(findGpu(fields.text(likeKey))).name);
        given.insert(likeKey, base.value(u"name"));
    }
    // A fast group needs `link_gb_s`, which cannot be inherited from a PCIe-only GPU.
    const bool linked =
        base.contains(u"link_gb_s") || (!base.isEmpty() && fields.value(u"fast_group"_s).toInt(1) == 1);
    for (const Figure& figure : figures()) {
        const QString key = figure.key.toString();
        const bool needed = key == u"link_gb_s" ? !linked : figure.needed && base.isEmpty();
        Range allowed = figure.allowed;
        // Reported memory is at most 5% above nominal; `memory_gib` was read earlier in this loop.
        if (key == u"reported_mib")
            allowed.most =
                std::round(1.05 * 1024 * given.value(u"memory_gib").toDouble(base[u"memory_gib"].toDouble()));
        if (fields.has(key) || needed)
            given.insert(key, fields.number(key, allowed, {}, figure.whole));
    }
    fields.rejectOthers();
    return describedGpu(given, base);
}

Read<GpuType> readGpuFile(const QString& path)
{
    const QString source = sourceName(path);
    const Read<QString> text = readTextFile(path, mebibyte);
    if (!text)
        return std::unexpected(text.error());
    const Read<QJsonObject> object = readJsonObject(plainText(*text), source);
    if (!object)
        return std::unexpected(object.error());
    const JsonFields fields(*object, source);
    const QString baseName = QFileInfo(source).completeBaseName();
    GpuType gpu = readGpuObject(fields, isTaken(baseName) || baseName.isEmpty() ? QFileInfo(source).fileName()
                                                                                : baseName);
    if (fields.error())
        return std::unexpected(*fields.error());
    return gpu;
}

} // namespace shardwise::io
