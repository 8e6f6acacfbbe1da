#include "viewmodels/tensor/CellTable.h"

#include "text/Format.h"

#include <algorithm>
#include <cmath>

namespace shardwise {

void CellTable::show(Content content)
{
    const auto shapeOf = [](const Content& each) {
        return std::tuple(each.grid.rows, each.grid.columns, each.cut, each.shardCount);
    };
    const bool reshaped = shapeOf(content) != shapeOf(m_content);
    const bool redrawn = reshaped || content.grid != m_content.grid || content.marks != m_content.marks
                         || content.knownShards != m_content.knownShards;
    if (reshaped)
        beginResetModel();
    m_content = std::move(content);
    if (!m_content.grid.values.empty()) {
        const auto [least, most] = std::ranges::minmax(m_content.grid.values);
        m_largest = std::max({1, -least, most});
        m_longestText = static_cast<int>(std::max(text::integer(least).size(), text::integer(most).size()));
    }

    if (reshaped) {
        endResetModel();
        emit shapeChanged();
    } else if (redrawn && rowCount() > 0) {
        emit dataChanged(index(0), index(rowCount() - 1), {TextRole, ToneRole});
    }
    emit changed();
    if (redrawn)
        emit cellsChanged();
}

int CellTable::shardAt(int index) const
{
    if (m_content.cut == Cut::None || cellCount() == 0)
        return 0;
    return std::min(shardCount() - 1, (cutByRows() ? index / columns() : index % columns()) / shardLength());
}

QString CellTable::speechAt(int index) const
{
    return index >= 0 && index < cellCount() ? m_content.speech(index / columns(), index % columns())
                                             : QString();
}

QString CellTable::textAt(int index) const
{
    if (isKnown(index))
        return text::integer(m_content.grid.values[index]);
    return m_content.marks.contains(index) ? QStringLiteral("?") : QString();
}

QStringList CellTable::texts() const
{
    QStringList all;
    for (int index = 0; index < cellCount(); ++index)
        all << textAt(index);
    return all;
}

int CellTable::toneAt(int index) const
{
    if (m_content.marks.contains(index))
        return m_content.marks.value(index);
    if (!isKnown(index))
        return Unknown;
    const double share = 1.0 * m_content.grid.values[index] / m_largest;
    return Zero + static_cast<int>(std::lround(share * (Darkest - Zero)));
}

int CellTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || painted() ? 0 : cellCount();
}

QVariant CellTable::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const int cell = index.row();
    const int shardStart = shardAt(cell) * shardLength();
    switch (role) {
    case TextRole: return textAt(cell);
    case ToneRole: return toneAt(cell);
    case RowRole: return cell / columns();
    case ColumnRole: return cell % columns();
    case ShardRole: return shardAt(cell);
    case ColumnInShardRole: return (cell % columns()) - (cutByColumns() ? shardStart : 0);
    case RowInShardRole: return (cell / columns()) - (cutByRows() ? shardStart : 0);
    default: return {};
    }
}

QHash<int, QByteArray> CellTable::roleNames() const
{
    return {{TextRole, "number"},          {ToneRole, "tone"},   {RowRole, "cellRow"},
            {ColumnRole, "cellColumn"},    {ShardRole, "shard"}, {ColumnInShardRole, "columnInShard"},
            {RowInShardRole, "rowInShard"}};
}

} // namespace shardwise
