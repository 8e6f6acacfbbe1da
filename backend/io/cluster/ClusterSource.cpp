#include "io/cluster/ClusterSource.h"

#include "io/TextFile.h"
#include "io/cluster/GpuCatalogue.h"
#include "io/cluster/Readers.h"
#include "text/Tr.h"

#include <QFileInfo>

#include <array>
#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

std::unexpected<InputError> explainRefusal(const Paste& paste)
{
    using enum fault::WrongPaste;
    static const std::array lookAlikes{
        std::pair(pastePattern(uR"(^ *+(?:CA|SW) ++\d++ ++\d++ ++0x[\da-f]++ ++\d++x )"_s), PortList),
        std::pair(pastePattern(uR"(<graphs?\b)"_s), NcclGraph),
        std::pair(
            pastePattern(uR"(ROCm System Management Interface|(?:Weight|Hops) (?:between two GPUs|TABLE))"_s),
            RocmWithoutLinkTypes),
        std::pair(pastePattern(uR"(NVIDIA-SMI \d.*Driver Version)"_s), SmiSummary)};
    for (const auto& [pattern, kind] : lookAlikes) {
        if (const QRegularExpressionMatch match = pattern.match(paste.text()); match.hasMatch())
            return paste.refuse(QStringView(paste.text()).sliced(match.capturedStart()), kind);
    }
    return paste.refuse(Words(paste.text()).peek(), NotUnderstood);
}

bool isProduct(const GpuType& gpu, const GpuList& list)
{
    static const QRegularExpression labelledMemory = pastePattern(uR"((\d++) ?GB)"_s);
    const QString name = QString::fromStdString(gpu.name);
    const QString product =
        QString::fromStdString(list.product).replace(u"RTX "_s, u"RTX"_s, Qt::CaseInsensitive);
    if (!product.contains(pastePattern(uR"(\b%1\b(?! NVL|\s*D\b))"_s.arg(name.section(u'-', 0, 0)))))
        return false;

    // The reported memory is a few percent below the label.
    const Bytes memory =
        list.memory > 0 ? list.memory : labelledMemory.match(product).capturedView(1).toDouble() * gibibyte;
    const bool sameMemory = memory == 0 || std::abs((memory / gpu.memory) - 1) < 0.1;
    const bool saysPcie = product.contains(u"PCIe", Qt::CaseInsensitive);
    return sameMemory
           && (gpu.usualInterconnect.link == GpuLink::Pcie ? saysPcie || !name.endsWith(u"PCIe") : !saysPcie);
}

} // namespace

Read<Cluster> readCluster(const QString& text, const QString& source)
{
    if (static_cast<Bytes>(text.size()) > largestPaste)
        return refuse(source, fault::FileTooLarge{largestPaste});
    const Paste paste(text, source);
    if (Words(paste.text()).peek().isEmpty())
        return refuse(source, fault::Empty{});

    Cluster cluster;
    for (const auto read : {readLinkMatrix, readAmdTopology, readNcclXml, readGpuList, readPorts,
                            readInterfaces, readFabric, readSlurmTopology}) {
        Read<Cluster> part = read(paste);
        if (!part)
            return part;
        cluster.add(std::move(*part));
    }
    if (cluster == Cluster())
        return explainRefusal(paste);
    return cluster;
}

Read<QList<NamedText>> loadClusterFiles(const QStringList& paths)
{
    QList<NamedText> files;
    for (const QString& path : paths) {
        const Read<QString> text = readTextFile(path, largestPaste);
        if (!text)
            return std::unexpected(text.error());
        files << NamedText{.name = sourceName(path), .text = plainText(*text)};
    }
    return files;
}

Read<ClusterInputs> readClusterInputs(const QString& paste, const QList<NamedText>& files)
{
    ClusterInputs inputs{.paste = paste, .files = files};
    QList<NamedText> sources = files;
    if (!paste.trimmed().isEmpty())
        sources.prepend({.name = Tr::tr("The paste"), .text = paste});
    for (const NamedText& source : std::as_const(sources)) {
        Read<Cluster> part = readCluster(source.text, source.name);
        if (!part)
            return std::unexpected(part.error());
        inputs.cluster.add(std::move(*part));
    }
    // A folder's name means nothing on another machine, and may be private.
    for (NamedText& file : inputs.files)
        file.name = QFileInfo(file.name).fileName();
    return inputs;
}

Read<ClusterInputs> openClusterFiles(const QStringList& paths)
{
    const Read<QList<NamedText>> files = loadClusterFiles(paths);
    return files ? readClusterInputs({}, *files) : std::unexpected(files.error());
}

Read<Cluster> readClusterFiles(const QStringList& paths)
{
    const Read<ClusterInputs> inputs = openClusterFiles(paths);
    return inputs ? Read<Cluster>(inputs->cluster) : std::unexpected(inputs.error());
}

std::optional<GpuType> listedGpuType(const Cluster& cluster)
{
    if (!cluster.gpuList)
        return std::nullopt;
    std::vector<GpuType> fitting;
    std::ranges::copy_if(gpuCatalogue(), std::back_inserter(fitting),
                         [&cluster](const GpuType& gpu) { return isProduct(gpu, *cluster.gpuList); });
    return fitting.size() == 1 ? std::optional(fitting.front()) : std::nullopt;
}

} // namespace shardwise::io
