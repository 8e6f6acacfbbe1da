#include "io/cluster/MatrixCells.h"
#include "io/cluster/MatrixRows.h"
#include "io/cluster/Readers.h"

#include <QHash>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

std::optional<Path> pathOf(QStringView word)
{
    if (is(word, u"XGMI"))
        return Path{.kind = Path::Kind::Xgmi, .links = 1};
    if (is(word, u"PCIE"))
        return Path{.kind = Path::Kind::SomePcie};
    if (is(word, u"SELF") || word == u"0")
        return Path{.kind = Path::Kind::Self};
    return std::nullopt;
}

Read<void> readRow(const Paste& paste, PasteWords& words, int row, MatrixRows& rows)
{
    const QStringView label = words.next();
    if (auto started = rows.startRow(row, label); !started)
        return started;
    const int columns = rows.node().gpuCount();
    int cells = 0;
    for (; !words.atLineEnd(); ++cells) {
        const QStringView word = words.next();
        const auto path = pathOf(word);
        if (!path)
            return cells >= columns ? Read<void>() : paste.refuse(word, unknownCell(label, word));
        if (auto set = cells < columns ? rows.setCell(row, cells, *path, word) : Read<void>(); !set)
            return set;
    }
    return cells == columns ? Read<void>() : paste.refuse(label, lopsidedRow(label, cells, columns));
}

} // namespace

Read<Cluster> readAmdTopology(const Paste& paste)
{
    static const QRegularExpression title =
        pastePattern(uR"(link type (?:between two gpus|table).*+\n(?=\s*+(?:GPU\d|[\da-f]{4}:)))"_s);
    static const QRegularExpression numaNode =
        pastePattern(uR"(^ *+GPU\[(\d{1,3})\][ :]*+\(Topology\) Numa Node: *+(\d{1,4}))"_s);

    auto titles = title.globalMatch(paste.text());
    if (!titles.hasNext())
        return {};
    PasteWords words(QStringView(paste.text()).sliced(titles.next().capturedEnd()));
    const QStringView start = words.peek();

    std::vector<Device> gpus;
    QHash<QString, int> columnOf;
    for (bool more = true; more; more = !words.atLineEnd()) {
        const QStringView label = words.next();
        if (std::ssize(gpus) == mostGpusInMatrix)
            return paste.refuse(label, tooManyGpus());
        if (columnOf.contains(label.toString().toUpper()))
            return paste.refuse(label, deviceTwice(label));
        columnOf.insert(label.toString().toUpper(), static_cast<int>(gpus.size()));
        gpus.push_back({.name = "GPU" + std::to_string(gpus.size())});
    }

    MatrixRows rows(paste, NodeTopology(gpus, {}));
    for (int row = 0; (row = columnOf.value(words.peek().toString().toUpper(), -1)) >= 0;) {
        if (const auto read = readRow(paste, words, row, rows); !read)
            return std::unexpected(read.error());
        while (!words.atLineEnd())
            words.next();
    }
    if (isGpuLabel(words.peek()))
        return paste.refuse(words.peek(), rowWithoutColumn(words.peek()));

    for (const QRegularExpressionMatch& match : numaNode.globalMatch(paste.text())) {
        if (const int gpu = match.capturedView(1).toInt(); gpu < rows.node().gpuCount())
            rows.node().setNumaNode(gpu, match.capturedView(2).toInt());
    }
    Read<Cluster> cluster = rows.finish(start);
    if (cluster && titles.hasNext())
        cluster->readingCaveats.insert(Caveat::LaterMatrixIgnored);
    return cluster;
}

} // namespace shardwise::io
