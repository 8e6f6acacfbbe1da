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
    QList<QStringView> outdates; ///< The figures of the GPU that it is like which then no longer hold.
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

/// What follows from the figures that were changed.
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

Read<GpuType> readGpuDescription(const GpuDescription& typed)
{
    const QString name = typed.name.simplified();
    if (name.isEmpty())
        return refuse(Tr::tr("Name"), cause::empty());
    if (isTaken(name))
        return refuse(name, Tr::tr("the catalogue has a GPU of this name. Give yours another."));

    std::optional<InputError> error;
    const auto valueOf = [&error]<typename Value>(const Read<Value>& read) {
        if (!read && !error)
            error = read.error();
        return read.value_or(Value{});
    };
    const QJsonObject given{
        {u"name"_s, name},
        {u"memory_gib"_s, valueOf(readNumber(typed.memoryGibibytes, memories, Tr::tr("Memory")))},
        {u"tflops"_s, valueOf(readNumber(typed.teraflops, speeds, Tr::tr("Speed")))},
        {u"fast_group"_s, valueOf(readCount(typed.fastGroup, allowedGpusPerNode, Tr::tr("GPUs on NVLink")))},
        {u"link_gb_s"_s, valueOf(readNumber(typed.linkGigabytesPerSecond, rates, Tr::tr("GPU link")))},
        {u"gpus_per_node"_s,
         valueOf(readCount(typed.gpusPerNode, allowedGpusPerNode, Tr::tr("GPUs per node")))},
        {u"network_gbps"_s,
         valueOf(readNumber(typed.networkGigabitsPerSecond, allowedNetworkGigabits, Tr::tr("Network")))}};
    if (error)
        return std::unexpected(*error);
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
    // A fast group needs a link, which a GPU on PCIe does not bring.
    const bool linked =
        base.contains(u"link_gb_s") || (!base.isEmpty() && fields.value(u"fast_group"_s).toInt(1) == 1);
    for (const Figure& figure : figures()) {
        const QString key = figure.key.toString();
        const bool needed = key == u"link_gb_s" ? !linked : figure.needed && base.isEmpty();
        Range allowed = figure.allowed;
        // A driver reports about the nominal memory, which has been read by now.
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
