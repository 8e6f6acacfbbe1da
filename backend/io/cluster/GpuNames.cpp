#include "io/cluster/GpuNames.h"

#include "io/JsonText.h"
#include "io/TypedText.h"
#include "io/cluster/GpuCatalogue.h"
#include "io/cluster/GpuDescription.h"
#include "io/cluster/Paste.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// The name patterns of one catalogue GPU. Typed names are matched without spaces and hyphens.
struct Names {
    const GpuType* gpu = nullptr;
    QRegularExpression whole;  ///< The chip, followed only by words that apply to this GPU.
    QRegularExpression chip;   ///< The chip, followed by anything.
    QRegularExpression listed; ///< The product name that the driver reports.
    bool usual = false;
};

const std::vector<Names>& allNames()
{
    static const std::vector<Names> all = [] {
        const QString makers = u"(?:nvidia|tesla|geforce|rtx|amd|radeon|instinct|dgx|hgx)*"_s;
        const auto pattern = [](const QString& text) {
            return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
        };
        std::vector<Names> list;
        const QJsonArray entries = builtInCatalogue(u"gpus"_s).value(u"gpus").toArray();
        for (const QJsonValue entry : entries) {
            const QString chip = u'^' + makers + entry[u"chip"].toString();
            const QStringList words = entry[u"words"].toVariant().toStringList()
                                      << u"%1(?:gi?b?)?"_s.arg(entry[u"memory_gib"].toInt())
                                      << u"tensorcore|gpu"_s;
            list.push_back({.gpu = &gpuCatalogue()[list.size()],
                            .whole = pattern(u"%1(?:%2)*$"_s.arg(chip, words.join(u'|'))),
                            .chip = pattern(chip + uR"((?!\d)|%1[1-9]\d+g)"_s.arg(chip)),
                            .listed = pattern(entry[u"listed"].toString()),
                            .usual = entry[u"usual"].toBool()});
        }
        return list;
    }();
    return all;
}

/// The GPUs that match the name, the most common variant first.
std::vector<const GpuType*> gpusCalled(const QString& typed, QRegularExpression Names::* pattern)
{
    constexpr qsizetype longestName = 80;
    const QString name = withoutJoints(typed).left(longestName);
    // Try exact names first, to avoid compiling the patterns.
    for (const GpuType& gpu : gpuCatalogue()) {
        if (sameName(QString::fromStdString(gpu.name), typed))
            return {&gpu};
    }
    std::vector<const GpuType*> gpus;
    for (const Names& names : allNames()) {
        if ((names.*pattern).match(name).hasMatch())
            gpus.insert(names.usual ? gpus.begin() : gpus.end(), names.gpu);
    }
    return gpus;
}

/// Whether the listed memory is within 10% of the GPU's. True if none is listed.
bool hasMemoryOf(const GpuList& list, const GpuType& gpu)
{
    return list.memory == 0 || std::abs((list.memory / gpu.reportedMemory) - 1) < 0.1;
}

std::vector<const GpuType*> gpusListedAs(const GpuList& list)
{
    if (list.product.empty())
        return {};
    const QString product = QString::fromStdString(list.product).replace(u'_', u' ');
    std::vector<const GpuType*> gpus;
    for (const Names& names : allNames()) {
        if (hasMemoryOf(list, *names.gpu) && product.contains(names.listed) && !product.contains(gpuSlice()))
            gpus.push_back(names.gpu);
    }
    return gpus;
}

/// Warns if the link matrix shows more NVLinks than the chosen GPU has.
QString linkCountNote(const Cluster& cluster, const GpuType& chosen)
{
    const NodeTopology* node = cluster.linkedNode();
    if (node == nullptr || chosen.usualInterconnect.link != GpuLink::NvLink || !chosen.description.empty())
        return {};
    int shown = 0;
    for (int peer = 1; peer < node->gpuCount(); ++peer)
        shown = std::max(shown, node->path(0, peer).links);
    const double own = std::round(chosen.nominalLinkBandwidth / chosen.oneLinkBandwidth);
    return shown > own ? Tr::tr("The matrix shows %1 NVLinks, but %2 has only %3. Choose your GPU's type.")
                             .arg(text::number(shown), text::gpuName(chosen), text::number(own))
                       : QString();
}

} // namespace

Read<GpuType> findGpu(const QString& typed)
{
    if (const auto called = gpusCalled(typed, &Names::whole); !called.empty())
        return *called.front();

    const auto ofChip = gpusCalled(typed, &Names::chip);
    QStringList names;
    for (const GpuType& gpu : gpuCatalogue()) {
        if (ofChip.empty() || std::ranges::find(ofChip, &gpu) != ofChip.end())
            names << QString::fromStdString(gpu.name);
    }
    return refuse(typed.trimmed().isEmpty() ? Tr::tr("GPU type") : typed,
                  (ofChip.empty() ? Tr::tr("this GPU is not in the catalogue, which has %1.")
                                  : Tr::tr("the catalogue has this GPU only as %1."))
                      .arg(names.join(u", ")));
}

Read<GpuType> findGpuOrFile(const QString& typed)
{
    const Read<GpuType> named = findGpu(typed);
    const bool meantAsPath = typed == u"-" || typed.contains(u'/')
                             || typed.endsWith(u".json", Qt::CaseInsensitive) || QFileInfo(typed).isFile();
    return !named && meantAsPath ? readGpuFile(typed) : named;
}

std::optional<GpuType> listedGpuType(const Cluster& cluster)
{
    const std::vector<const GpuType*> fitting = gpusListedAs(cluster.listedGpus().value_or(GpuList()));
    return fitting.size() == 1 ? std::optional(*fitting.front()) : std::nullopt;
}

QString listedGpuNote(const Cluster& cluster, const std::optional<GpuType>& chosen)
{
    const GpuList list = cluster.listedGpus().value_or(GpuList());
    const std::vector<const GpuType*> fitting = gpusListedAs(list);
    const bool described = chosen && !chosen->description.empty();
    const bool otherMemory = chosen && !hasMemoryOf(list, *chosen);
    const auto isChosen = [&](const GpuType* gpu) { return !chosen || gpu->name == chosen->name; };
    const bool agrees = described ? !otherMemory : std::ranges::any_of(fitting, isChosen);
    if (list.product.empty())
        return chosen ? linkCountNote(cluster, *chosen) : QString();
    if (agrees && (chosen || fitting.size() == 1))
        return {};

    const QString product = text::excerpt(list.product, 60);
    const QString priced = chosen ? Tr::tr("The figures are for %1.").arg(text::gpuName(*chosen)) : QString();
    if (chosen && (described || !fitting.empty()))
        return Tr::tr("The cluster lists %1, but the figures are for %2.")
            .arg(product, text::gpuName(*chosen));
    if (list.isCutShort() || !fitting.empty())
        return text::paragraph(
            {Tr::tr("\"%1\" does not say which GPU this is. Add the output of nvidia-smi -L.").arg(product),
             priced});
    return text::paragraph(
        {Tr::tr("\"%1\" is unknown: the catalogue has no such GPU. Describe it, or choose the nearest.")
             .arg(product),
         priced});
}

QString gpuChoiceNote(const QString& typed)
{
    const std::vector<const GpuType*> called = gpusCalled(typed, &Names::whole);
    if (called.size() == 1 && called.front()->dies > 1)
        return Tr::tr("%1 is one of a card's %2 dies, each of which counts as a GPU.")
            .arg(text::gpuName(*called.front()), text::number(called.front()->dies));
    QStringList names;
    for (const GpuType* gpu : called)
        names << QString::fromStdString(gpu->name);
    if (names.size() < 2)
        return {};
    return Tr::tr("\"%1\" is taken for %2. The catalogue also has %3.")
        .arg(text::excerpt(typed), names.constFirst(), text::listOf(names.sliced(1)));
}

} // namespace shardwise::io
