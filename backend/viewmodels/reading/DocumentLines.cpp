#include "viewmodels/reading/DocumentLines.h"

#include "text/Format.h"
#include "text/Tr.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

QStringList sentencesOf(const QString& paragraph)
{
    QStringList sentences;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Sentence, paragraph);
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position())
        sentences << paragraph.sliced(start, finder.position() - start).trimmed();
    sentences.removeAll(QString());
    return sentences;
}

QList<TextLine> linesOfTable(const text::Document::Block& table)
{
    const QStringList& header = table.rows.first();
    QStringList widest = header;
    for (const QStringList& row : table.rows) {
        for (qsizetype column = 0; column < std::min(row.size(), widest.size()); ++column)
            widest[column] = std::ranges::max(widest[column], row[column], {}, &QString::size);
    }
    QList<TextLine> lines{
        {.text = table.text,
         .tableSize = Tr::tr("Table of %1 by %2.")
                          .arg(Tr::tr("%Ln row(s)", nullptr, static_cast<int>(table.rows.size()) - 1),
                               Tr::tr("%Ln column(s)", nullptr, static_cast<int>(header.size()) - 1))}};
    for (const QStringList& row : table.rows)
        lines << TextLine{
            .cells = row, .header = lines.size() > 1 ? header : QStringList(), .widest = widest};
    return lines;
}

QString spokenCell(const QString& cell)
{
    return cell.isEmpty() ? Tr::tr("blank") : cell;
}

} // namespace

QString TextLine::speech() const
{
    if (level > 0)
        return Tr::tr("%1, heading %2").arg(text, text::number(level));
    if (cells.isEmpty())
        return tableSize.isEmpty() ? spokenCell(text) : text::paragraph({tableSize, text});
    QStringList rest = cells.sliced(1);
    std::ranges::transform(rest, rest.begin(), spokenCell);
    return Tr::tr("%1: %2").arg(isHeader() ? Tr::tr("Columns") : cells.first(), rest.join(Tr::tr("; ")));
}

QList<TextLine::Stop> TextLine::stops() const
{
    QList<Stop> all;
    for (int column = 0; column < cells.size(); ++column) {
        const QString name = column > 0 ? header.value(column) : QString();
        const QString cell = spokenCell(cells[column]);
        all << Stop{.start = column, .speech = name.isEmpty() ? cell : Tr::tr("%1: %2").arg(name, cell)};
    }
    // Unicode's word boundaries would cut up "H100-80GB" and "--micro-batch". Chinese goes by character.
    static const QRegularExpression word(uR"(\p{Han}|[^\s\p{Han}]+)"_s);
    for (const QRegularExpressionMatch& match : word.globalMatch(text))
        all << Stop{static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedEnd()),
                    match.captured()};
    return all;
}

QList<TextLine> linesOf(const text::Document::Block& block)
{
    using enum text::Document::Kind;
    QList<TextLine> lines;
    if (block.kind == Table) {
        lines = linesOfTable(block);
    } else {
        for (const QString& line : block.kind == Code        ? block.text.split(u'\n')
                                   : block.kind == Paragraph ? sentencesOf(block.text)
                                                             : QStringList(block.text))
            lines << TextLine{.text = line, .level = block.level, .code = block.kind == Code};
    }
    lines.first().opensBlock = true;
    return lines;
}

} // namespace shardwise
