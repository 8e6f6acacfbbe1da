#include "HeatMap.h"

#include <QPainter>

#include <algorithm>

namespace shardwise {

HeatMap::HeatMap(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    connect(this, &HeatMap::lookChanged, this, [this] { update(); });
}

void HeatMap::setTable(CellTable* table)
{
    if (m_table != nullptr)
        m_table->disconnect(this);
    m_table = table;
    if (table != nullptr)
        connect(table, &CellTable::cellsChanged, this, [this] { update(); });
    update();
    emit tableChanged();
}

void HeatMap::paint(QPainter* painter)
{
    if (m_table == nullptr)
        return;
    painter->setFont(m_font);
    for (int index = 0; index < m_table->cellCount(); ++index) {
        const int row = index / m_table->columns();
        const int column = index % m_table->columns();
        const double seams = m_seam * m_table->shardAt(index);
        const QPointF corner((column * m_pitch.width()) + (m_table->cutByColumns() ? seams : 0),
                             (row * m_pitch.height()) + (m_table->cutByRows() ? seams : 0));
        // Each edge is rounded by itself, which keeps the gaps even.
        const QRectF cell(corner.toPoint(),
                          (corner + QPointF(m_pitch.width() - m_gap, m_pitch.height() - m_gap)).toPoint());
        const double arrived =
            std::clamp((3 * m_arrival) - (2.0 * row / std::max(1, m_table->rows() - 1)), 0.0, 1.0);
        const double inset = 0.1 * (1 - arrived) * cell.width();
        painter->setOpacity(arrived);
        const int tone = m_table->toneAt(index);
        painter->fillRect(cell.adjusted(inset, 0, -inset, 0), m_fills.value(tone).value<QColor>());
        if (m_numbers) {
            painter->setPen(m_inks.value(tone).value<QColor>());
            painter->drawText(cell, Qt::AlignCenter | Qt::TextDontClip, m_table->textAt(index));
        }
    }
}

} // namespace shardwise
