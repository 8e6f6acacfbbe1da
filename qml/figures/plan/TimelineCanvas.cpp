#include "TimelineCanvas.h"

#include <QPainter>

namespace shardwise {
namespace {

/// A block gives up a seam to its neighbours only where it can spare one.
QRectF withSeams(const QRectF& box)
{
    const double across = std::min(0.75, box.width() / 10);
    const double down = std::min(1.0, box.height() / 10);
    return box.adjusted(across, down, -across, -down);
}

void fill(QPainter& painter, const QRectF& box, const QColor& color, const QPen& edge = Qt::NoPen)
{
    constexpr double radius = 2;
    if (std::min(box.width(), box.height()) < 3 * radius) {
        painter.fillRect(box, color);
        return;
    }
    painter.setPen(edge);
    painter.setBrush(color);
    painter.drawRoundedRect(edge == Qt::NoPen ? box : box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

} // namespace

TimelineCanvas::TimelineCanvas(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &TimelineCanvas::lookChanged, this, [this] { update(); });
}

void TimelineCanvas::setTimeline(const Timeline& timeline)
{
    m_timeline = timeline;
    emit lookChanged();
}

void TimelineCanvas::paint(QPainter* painter)
{
    if (m_timeline.passes->microBatches == 0)
        return;
    const auto& stages = m_timeline.passes->stages;
    QRectF row(0, 0, width(), height() / std::max(1.0, static_cast<double>(stages.size())));
    painter->setFont(m_font);
    for (const std::vector<TimedPass>& passes : stages) {
        paintStage(*painter, passes, row);
        row.translate(0, row.height());
    }
}

void TimelineCanvas::paintStage(QPainter& painter, const std::vector<TimedPass>& passes,
                                const QRectF& row) const
{
    const double scale = row.width() / m_timeline.end;
    const auto boxOf = [&](Seconds start, Seconds end) {
        return withSeams({start * scale, row.top(), (end - start) * scale, row.height()});
    };
    const auto wait = [&](Seconds start, Seconds end) {
        if ((end - start) * scale <= 1)
            return;
        fill(painter, boxOf(start, end), m_bubble, m_bubbleEdge);
        // Hatched, so that it differs from a pass in more than its colour.
        painter.fillRect(boxOf(start, end), QBrush(m_bubbleEdge, Qt::BDiagPattern));
    };
    const QFontMetricsF metrics(m_font);
    const double labelWidth =
        metrics.horizontalAdvance(QString::number(m_timeline.passes->microBatches).fill(u'0'));
    Seconds free = 0;
    for (const TimedPass& pass : passes) {
        wait(std::exchange(free, pass.end), pass.start);
        const QRectF box = boxOf(pass.start, pass.end);
        fill(painter, box, pass.backward ? m_backward : m_forward);
        const QString label = QString::number(pass.microBatch + 1);
        if (box.height() >= metrics.ascent() && box.width() >= labelWidth) {
            painter.setPen(pass.backward ? m_backwardInk : m_forwardInk);
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, label);
        }
    }
    wait(free, m_timeline.passes->end);
    fill(painter, boxOf(m_timeline.passes->end, m_timeline.end), m_sync);
}

} // namespace shardwise
