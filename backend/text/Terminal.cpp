#include "text/Terminal.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

/// A terminal gives two cells to a Chinese character, and to its punctuation.
qsizetype cellsOf(const QString& line)
{
    return line.size() + std::ranges::count_if(line, [](QChar each) {
               return each.script() == QChar::Script_Han || each.decompositionTag() == QChar::Wide
                      || (each >= u'、' && each <= u'】');
           });
}

} // namespace

QStringList stepLines(int step, const QString& title, const QString& sentence)
{
    return {u"%1. %2"_s.arg(QString::number(step), title), u"   "_s + sentence};
}

QStringList columns(const QList<QStringList>& rows)
{
    QStringList lines(rows.size());
    for (qsizetype column = 0; column < rows.value(0).size(); ++column) {
        const qsizetype start = cellsOf(std::ranges::max(lines, {}, cellsOf)) + 2;
        for (qsizetype row = 0; row < rows.size(); ++row)
            lines[row] += QString(start - cellsOf(lines[row]), u' ') + rows[row][column];
    }
    return lines;
}

} // namespace shardwise::text
