#pragma once

#include <QPainter>

/// What the painted figures have in common.
namespace shardwise {

/// A box gives up a seam to its neighbours only where it can spare one.
[[nodiscard]] inline QRectF withSeams(const QRectF& box)
{
    const double across = std::min(0.75, box.width() / 10);
    const double down = std::min(1.0, box.height() / 10);
    return box.adjusted(across, down, -across, -down);
}

inline void paintBox(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& edge)
{
    constexpr double radius = 3;
    const bool edged = edge.alpha() > 0;
    if (std::min(box.width(), box.height()) < (edged ? 2 : 4) * radius) {
        painter.fillRect(box, fill);
        // An outline would leave nothing inside.
        if (edged)
            painter.fillRect(box, QColor(edge.red(), edge.green(), edge.blue(), 110));
        return;
    }
    painter.setPen(edged ? QPen(edge) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(edged ? box.adjusted(0.5, 0.5, -0.5, -0.5) : box, radius, radius);
}

inline void paintLabel(QPainter& painter, const QRectF& box, const QString& label, const QColor& ink)
{
    const QFontMetricsF metrics(painter.font());
    painter.setPen(ink);
    painter.drawText(box.center() + QPointF(-metrics.horizontalAdvance(label), metrics.capHeight()) / 2,
                     label);
}

} // namespace shardwise
