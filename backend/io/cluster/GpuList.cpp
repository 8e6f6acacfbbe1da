#include "io/cluster/Readers.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

struct ListedGpu {
    QString product;
    Bytes memory = 0;
};

/// Reads "GPU 0: name" entries. SGLang lists GPUs of one type together, and a dump may have lost its line
/// breaks. A repeated index starts another node's list, so reading stops there.
QList<ListedGpu> plainList(const Paste& paste)
{
    static const QRegularExpression line = pastePattern(
        uR"((?:^ *+|\b(?=GPU \d++: ++(?:NVIDIA|Tesla|Quadro) ))GPU (\d++(?:, ?\d++)*+): ++([^(\n]{1,100}?) *+)"
        uR"((?=\((?:UUID|gfx)|$|GPU \d++:|Nvidia driver))"_s);
    QList<ListedGpu> gpus;
    QSet<int> numbers;
    for (const QRegularExpressionMatch& match : line.globalMatch(paste.text())) {
        for (const QStringView number : match.capturedView(1).tokenize(u',')) {
            if (numbers.contains(number.toInt()) || gpus.size() > mostGpusInMatrix)
                return gpus;
            numbers.insert(number.toInt());
            gpus << ListedGpu{.product = match.captured(2).simplified()};
        }
    }
    return gpus;
}

QList<ListedGpu> queryWithHeader(const Paste& paste)
{
    static const QRegularExpression header = pastePattern(
        uR"(^ *+(?=(?:[\w. \[\]%]++[,;] *+){0,64}name *+(?:[,;]|$))(?=.*memory\.total|.*[,;].*)[\w.,; \[\]%]++\n)"_s);
    static const QRegularExpression separator(u"[,;]"_s);
    const QRegularExpressionMatch match = header.match(paste.text());
    if (!match.hasMatch())
        return {};

    QStringList columns = match.captured().toLower().split(separator);
    for (QString& column : columns)
        column = column.simplified().section(u' ', 0, 0);
    if (!columns.contains(u"memory.total") && !paste.text().contains(u"query-gpu", Qt::CaseInsensitive))
        return {};

    QList<ListedGpu> gpus;
    for (const QStringView line : QStringView(paste.text()).sliced(match.capturedEnd()).tokenize(u'\n')) {
        if (line.trimmed().isEmpty())
            continue;
        const QStringList cells = line.toString().split(separator);
        const QString memory = cells.value(columns.indexOf(u"memory.total")).simplified();
        const double mebibytes = memory.section(u' ', 0, 0).toDouble();
        // The driver prints unknown values in brackets: "[N/A]".
        const bool hasMemory = mebibytes > 0 || memory.startsWith(u'[');
        if (cells.size() != columns.size() || (columns.contains(u"memory.total") && !hasMemory))
            break;
        gpus << ListedGpu{.product = cells.value(columns.indexOf(u"name")).simplified(),
                          .memory = mebibytes * mebibyte};
    }
    return gpus;
}

/// Also takes rows that a spreadsheet has quoted or separated with tabs.
QList<ListedGpu> queryWithoutHeader(const Paste& paste)
{
    static const QRegularExpression line = pastePattern(
        uR"(^[ "]*+(?:\d++[",; ]++)?((?:NVIDIA|Tesla|Quadro|GeForce|A100)[^,;"\n]{0,80}?)[",; ]{1,9}+(\d{1,9}) MiB[ "]*+$)"_s);
    QList<ListedGpu> gpus;
    for (const QRegularExpressionMatch& match : line.globalMatch(paste.text()))
        gpus << ListedGpu{.product = match.captured(1).simplified(),
                          .memory = match.capturedView(2).toDouble() * mebibyte};
    return gpus;
}

/// `rows` has to capture a unique id, the product name, and optionally the memory in MiB.
QList<ListedGpu> tableRows(const Paste& paste, const QRegularExpression& rows)
{
    QList<ListedGpu> gpus;
    QSet<QString> seen;
    for (const QRegularExpressionMatch& match : rows.globalMatch(paste.text())) {
        if (seen.contains(match.captured(1)))
            break;
        seen.insert(match.captured(1));
        gpus << ListedGpu{.product = match.captured(2).simplified().replace(u'…', u"..."_s),
                          .memory = match.capturedView(3).toDouble() * mebibyte};
    }
    return gpus;
}

/// The table of plain nvidia-smi. The bus id tells a GPU's first line from the process rows.
QList<ListedGpu> summaryTable(const Paste& paste)
{
    static const QRegularExpression rows = pastePattern(
        uR"(^ *+(\d{1,4}+) ++([a-z][^\n]{0,60}?) ++(?:On|Off|WDDM|TCC|MCDM|N/A) ++[\da-f]{4,8}+:[\da-f]{2}:[^\n]*+)"
        uR"((?:\s*+[^\n]{0,100}?/ *+(\d{1,9}+) ?MiB)?)"_s);
    return tableRows(paste, rows);
}

/// The table of plain amd-smi, whose MB are mebibytes.
QList<ListedGpu> amdSummaryTable(const Paste& paste)
{
    static const QRegularExpression rows = pastePattern(
        uR"(^ *+([\da-f]{4}:[\da-f]{2}:[\da-f]{2}\.\d) ++[.…]*+(?!N/A)([a-z][^\n]{0,60}?) ++(?:\d{1,3}+ ?%|N/A) [^\n]*+)"
        uR"(\s*+\d[^\n]{0,100}?/ *+(\d{1,9}+) ?MB)"_s);
    return tableRows(paste, rows);
}

/// On ROCm, PyTorch's dump names one GPU and does not count them.
std::optional<GpuList> namedInDump(const Paste& paste)
{
    static const QRegularExpression line =
        pastePattern(uR"(GPU models and configuration *+: *+([^(\n]{1,80}+)\(gfx)"_s);
    const QRegularExpressionMatch match = line.match(paste.text());
    return match.hasMatch() ? std::optional(GpuList{.product = match.captured(1).simplified().toStdString()})
                            : std::nullopt;
}

/// Combines nvidia-smi's table, which truncates names, with the -L list, which has no memory.
QList<ListedGpu> tableOrList(const Paste& paste)
{
    QList<ListedGpu> table = summaryTable(paste);
    const QList<ListedGpu> list = plainList(paste);
    for (qsizetype gpu = 0; gpu < table.size() && table.size() == list.size(); ++gpu)
        table[gpu].product = list[gpu].product;
    return table.isEmpty() ? list : table;
}

} // namespace

Read<Cluster> readGpuList(const Paste& paste)
{
    for (const auto read : {queryWithHeader, queryWithoutHeader, amdSummaryTable, tableOrList}) {
        const QList<ListedGpu> gpus = read(paste);
        if (gpus.isEmpty())
            continue;
        if (gpus.size() > mostGpusInMatrix)
            return paste.refuse(0, tooManyGpus());

        const ListedGpu& first = gpus.front();
        Cluster cluster{.gpuList = GpuList{.count = static_cast<int>(gpus.size()),
                                           .product = first.product.toStdString(),
                                           .memory = first.memory}};
        if (!std::ranges::all_of(gpus,
                                 [&first](const ListedGpu& gpu) { return is(gpu.product, first.product); }))
            cluster.readingCaveats.insert(Caveat::MixedGpus);
        return cluster;
    }
    return Cluster{.gpuList = namedInDump(paste)};
}

} // namespace shardwise::io
