#include "text/Terminal.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace shardwise::text {

QStringList stepLines(int step, const QString& title, const QString& sentence)
{
    return {u"%1. %2"_s.arg(QString::number(step), title), u"   "_s + sentence};
}

QStringList columns(const QList<QStringList>& rows)
{
    QStringList lines(rows.size());
    for (qsizetype column = 0; column < rows.value(0).size(); ++column) {
        const qsizetype start = std::ranges::max(lines, {}, &QString::size).size() + 2;
        for (qsizetype row = 0; row < rows.size(); ++row)
            lines[row] = lines[row].leftJustified(start) + rows[row][column];
    }
    return lines;
}

} // namespace shardwise::text
