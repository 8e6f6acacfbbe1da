#pragma once

#include <QPainter>

/// Drawing helpers that the painted figures share.
namespace shardwise {

/// Insets a box to leave a gap to its neighbours. Small boxes get a smaller gap.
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
        // The box is too small for an outline, so it is tinted with the edge colour.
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
