#include "viewmodels/plan/RankedRows.h"

#include "text/Format.h"

namespace shardwise {

QString RankedRows::placeOf(int row) const
{
    return tr("%1 of %2.").arg(text::number(row + 1), text::number(size()));
}

QString RankedRows::cellSpeech(int row, int column, bool withRow) const
{
    if (row < 0 || row >= size() || column < 0)
        return {};
    const QString cell = tr("%1: %2.").arg(columns().value(column), cellsAt(row).value(column));
    return withRow ? text::paragraph({placeOf(row), cell}) : cell;
}

void RankedRows::writeTo(TextReader* reader, const QString& caption) const
{
    QStringList places;
    QStringList cells;
    for (int row = 0; row < size(); ++row) {
        const QString place = text::number(row + 1);
        places << (row == recommended() ? tr("%1, recommended").arg(place) : place);
        cells << cellsAt(row);
    }
    reader->table(caption, QStringList(tr("Place")) + columns(), places, cells);
}

int RankedRows::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : size();
}

QVariant RankedRows::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const int row = index.row();
    switch (role) {
    case Cells: return cellsAt(row);
    case Axes: return QVariant::fromValue(axesAt(row));
    case Remark: return remarkAt(row);
    case Recommended: return row == recommended();
    case Tight: return isTightAt(row);
    case Speech:
        return text::paragraph(
            {placeOf(row), row == recommended() ? tr("Recommended.") : QString(), speechAt(row)});
    default: return {};
    }
}

QHash<int, QByteArray> RankedRows::roleNames() const
{
    return {
        {Cells, "cells"},  {Axes, "axes"}, {Remark, "remark"}, {Tight, "tight"}, {Recommended, "recommended"},
        {Speech, "speech"}};
}

} // namespace shardwise
