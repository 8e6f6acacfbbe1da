#include "io/cluster/MatrixCells.h"
#include "io/cluster/MatrixRows.h"
#include "io/cluster/Readers.h"

#include <QHash>

using namespace Qt::StringLiterals;

// The matrix is parsed by words, not lines, because it is often pasted wrapped or joined into one line.
namespace shardwise::io {
namespace {

/// After this many words that start no row, the matrix is over.
constexpr int longestNote = 40;

struct Header {
    QStringView start;
    std::vector<Device> gpus;
    std::vector<Device> nics;
    QHash<QString, int> columnOf;
    int affinityColumns = 0;
    bool hasNumaAffinity = false;
    bool cutOff = false; ///< The header ends in an ellipsis.
    bool tooLarge = false;
    std::optional<QString> fault;

    /// Returns false for a word that names no new column.
    bool addColumn(QStringView label)
    {
        const bool gpu = isGpuLabel(label);
        const QString key = label.toString().toUpper();
        if ((gpu ? !nics.empty() : !isNicLabel(label)) || columnOf.contains(key))
            return false;
        std::vector<Device>& devices = gpu ? gpus : nics;
        if (cutOff)
            fault = columnsLeftOut();
        if (std::ssize(devices) == mostGpusInMatrix) {
            fault = gpu ? tooManyGpus() : tooManyNics();
            tooLarge = true;
            return true;
        }
        columnOf.insert(key, static_cast<int>(columnOf.size()));
        devices.push_back({.name = (gpu || key.startsWith(u"NIC") ? key : key.toLower()).toStdString()});
        return true;
    }

    [[nodiscard]] int column(QStringView label) const
    {
        return columnOf.value(label.toString().toUpper(), -1);
    }
};

bool isRule(QStringView word)
{
    return !word.isEmpty() && std::ranges::all_of(word, [](QChar character) {
        return QStringView(u"-:=+─┼").contains(character);
    });
}

bool startsRow(PasteWords words)
{
    const QStringView label = takeLabel(words);
    return (isGpuLabel(label) || isNicLabel(label)) && takeCell(words);
}

/// Parses from the first GPU label and leaves `words` at the first row. Nothing if this is not a header.
std::optional<Header> readHeader(PasteWords& words)
{
    Header header{.start = words.peek()};
    for (PasteWords ahead = words; !startsRow(ahead) || header.gpus.empty(); words = ahead) {
        if (header.tooLarge)
            break;
        const QStringView word = takeLabel(ahead);
        if (isEllipsis(word)) {
            header.cutOff = true;
        } else if (is(word, u"Affinity") || is(word, u"ID")) {
            ++header.affinityColumns;
        } else if (is(word, u"NUMA")) {
            header.hasNumaAffinity |= is(ahead.peek(), u"Affinity");
        } else if (!is(word, u"CPU") && !is(word, u"GPU") && !isRule(word)
                   && (header.affinityColumns > 0 || !header.addColumn(word))) {
            // Accept a first row whose first cell is damaged, unless the text looks like another tool's
            // table.
            const QStringView first = ahead.peek();
            const bool damagedRow = header.column(word) == 0 && header.columnOf.size() > 1
                                    && !isAffinity(first) && !isGpuLabel(first)
                                    && (ahead.next(), takeCell(ahead));
            return damagedRow ? std::optional(header) : std::nullopt;
        }
    }
    return header;
}

std::optional<Header> findHeader(PasteWords& words)
{
    while (!words.peek().isEmpty()) {
        PasteWords ahead = words;
        if (!isGpuLabel(takeLabel(ahead)) || startsRow(words))
            words.next();
        else if (auto header = readHeader(words))
            return header;
    }
    return std::nullopt;
}

/// Sockets come from the NUMA column, or else from which GPUs share their CPUs.
std::optional<int> readNumaNode(PasteWords& words, const Header& header, QStringList& cpuSets)
{
    QList<QStringView> values;
    while (values.size() < header.affinityColumns && isAffinity(words.peek()))
        values << words.next();
    const auto isNumber = [](QStringView value) {
        return !value.contains(u'-') && !value.contains(u',') && !is(value, u"N/A");
    };
    if (values.isEmpty())
        return std::nullopt;

    const bool cpusLeftEmpty = values.size() < header.affinityColumns && isNumber(values[0]);
    if (const QStringView numa = values.value(cpusLeftEmpty ? 0 : 1);
        header.hasNumaAffinity && !numa.isEmpty() && !is(numa, u"N/A"))
        return isNumber(numa) ? std::optional(numa.toInt()) : std::nullopt;
    if (is(values[0], u"N/A"))
        return std::nullopt;
    if (!cpuSets.contains(values[0]))
        cpuSets << values[0].toString();
    return static_cast<int>(cpuSets.indexOf(values[0]));
}

Read<void> refuseCell(const Paste& paste, const Header& header, QStringView label, QStringView word,
                      int cells)
{
    static const QStringList peerStates{u"OK"_s, u"NS"_s, u"CNS"_s, u"GNS"_s, u"TNS"_s, u"DR"_s, u"U"_s};
    if (peerStates.contains(word, Qt::CaseInsensitive))
        return refusalOf(paste.unread(word.data() - paste.text().constData(), WrongPaste::PeerToPeerMatrix));
    if (isAffinity(word) || header.column(word) >= 0 || word.startsWith(u"Legend", Qt::CaseInsensitive))
        return paste.refuse(label, lopsidedRow(label, cells, static_cast<int>(header.columnOf.size())));
    return paste.refuse(word, unknownCell(label, word));
}

Read<void> readCells(const Paste& paste, const Header& header, PasteWords& words, QStringView label,
                     MatrixRows& rows)
{
    const int columns = rows.node().deviceCount();
    int column = 0;
    for (; column < columns; ++column) {
        const auto cell = takeCell(words);
        if (!cell) {
            const bool cutOff = words.peek().isEmpty() || isEllipsis(words.peek());
            return cutOff ? Read<void>() : refuseCell(paste, header, label, words.peek(), column);
        }
        if (auto set = rows.setCell(header.column(label), column, cell->path, cell->word); !set)
            return set;
    }
    while (!words.atLineEnd() && column <= 2 * mostGpusInMatrix && takeCell(words))
        ++column;
    if (column > columns && !header.cutOff)
        return paste.refuse(label, lopsidedRow(label, column, columns));
    return {};
}

/// Leaves `words` at the next row, if there is one before the next matrix.
bool findRow(PasteWords& words, const Header& header)
{
    PasteWords ahead = words;
    for (int skipped = 0; skipped < longestNote && !ahead.peek().isEmpty(); ++skipped) {
        PasteWords probe = ahead;
        const bool startsLine = ahead.atLineEnd();
        const QStringView label = takeLabel(probe);
        const bool nextHeader = isGpuLabel(label) && (isGpuLabel(probe.peek()) || is(probe.peek(), u"CPU"));
        if (nextHeader && startsLine)
            return false;
        // A row with a damaged first cell is recognised by its second.
        const bool damaged =
            startsLine && header.column(label) >= 0 && !probe.atLineEnd() && (probe.next(), takeCell(probe));
        if (damaged || (startsRow(ahead) && (startsLine || header.column(label) >= 0))) {
            words = ahead;
            return true;
        }
        ahead.next();
    }
    return false;
}

Read<Cluster> readRows(const Paste& paste, const Header& header, PasteWords& words)
{
    MatrixRows rows(paste, NodeTopology(header.gpus, header.nics));
    QStringList cpuSets;
    for (bool more = true; more; more = findRow(words, header)) {
        const QStringView label = takeLabel(words);
        const int row = header.column(label);
        if (row < 0)
            return paste.refuse(label, rowWithoutColumn(label));
        if (const auto started = rows.startRow(row, label); !started)
            return std::unexpected(started.error());
        if (const auto read = readCells(paste, header, words, label, rows); !read)
            return std::unexpected(read.error());
        rows.node().setNumaNode(row, readNumaNode(words, header, cpuSets));
    }
    return rows.finish(header.start);
}

} // namespace

Read<Cluster> readLinkMatrix(const Paste& paste)
{
    PasteWords words(paste.text());
    const auto header = findHeader(words);
    if (!header)
        return {};
    if (header->fault)
        return paste.refuse(header->start, *header->fault);

    Read<Cluster> cluster = readRows(paste, *header, words);
    if (const auto later = cluster ? findHeader(words) : std::nullopt;
        later && (later->fault || !isWrongPaste(readRows(paste, *later, words))))
        cluster->readingCaveats.insert(Caveat::LaterMatrixIgnored);
    return cluster;
}

} // namespace shardwise::io
