#include "io/cluster/ClusterSource.h"

#include "io/Causes.h"
#include "io/cluster/Readers.h"
#include "io/cluster/UnreadParts.h"
#include "text/Tr.h"

#include <QFileInfo>

namespace shardwise::io {
namespace {

bool tellsAnything(const Cluster& cluster)
{
    return cluster != Cluster{.unread = cluster.unread};
}

/// Skips a `nvidia-smi topo -p2p` table that precedes the link matrix.
Read<Cluster> readMatrixBesidePeerTable(const Paste& paste)
{
    Read<Cluster> cluster = readLinkMatrix(paste);
    if (!isWrongPaste(cluster))
        return cluster;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& row : peerTableRow().globalMatch(paste.text()))
        end = row.capturedEnd();
    return end > 0 ? readLinkMatrix(paste.from(end)) : cluster;
}

/// Runs every reader on a text. A damaged part is an error; an unrecognised one is only recorded.
Read<Cluster> readParts(const QString& text, const QString& source)
{
    if (static_cast<Bytes>(text.size()) > largestPaste)
        return refuse(source, cause::tooLarge(largestPaste));
    const Paste paste(text, source);
    const QStringView firstWord = PasteWords(paste.text()).peek();
    if (firstWord.isEmpty())
        return refuse(source, cause::empty());

    Cluster cluster;
    for (const auto read : {readMatrixBesidePeerTable, readAmdTopology, readNcclXml, readGpuList,
                            readLinkStatus, readPorts, readVerbsPorts, readInterfaces, readFabric,
                            readSlurmTopology, readSlurmYaml, readSlurmNodes, readAllReduceTests}) {
        Read<Cluster> part = read(paste);
        if (!part)
            return part;
        cluster.add(std::move(*part));
    }
    if (tellsAnything(cluster) && paste.text().contains(gpuSlice()))
        cluster.readingCaveats.insert(Caveat::SlicedGpus);
    std::ranges::copy(unreadPartsOf(paste, cluster), std::back_inserter(cluster.unread));
    if (tellsAnything(cluster))
        return cluster;
    const UnreadPart whole =
        paste.unread(firstWord.data() - paste.text().constData(), WrongPaste::NotUnderstood);
    const bool named = !cluster.unread.empty() && cluster.unread.front().kind != whole.kind;
    return Cluster{.unread = {named ? cluster.unread.front() : whole}};
}

} // namespace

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
        Read<Cluster> part = readParts(source.text, source.name);
        if (!part)
            return std::unexpected(part.error());
        inputs.cluster.add(std::move(*part));
    }
    if (!tellsAnything(inputs.cluster) && !inputs.cluster.unread.empty())
        return refusalOf(inputs.cluster.unread.front());
    // Drop the directories: they mean nothing on another machine, and may be private.
    for (NamedText& file : inputs.files)
        file.name = QFileInfo(file.name).fileName();
    for (UnreadPart& part : inputs.cluster.unread)
        part.source = QFileInfo(QString::fromStdString(part.source)).fileName().toStdString();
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

} // namespace shardwise::io
