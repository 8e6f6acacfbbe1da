#include "LaneCanvas.h"

#include "Boxes.h"

namespace shardwise {

LaneCanvas::LaneCanvas(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &LaneCanvas::lookChanged, this, [this] { update(); });
}

void LaneCanvas::paint(QPainter* painter)
{
    const double pitch = height() / std::max(1, m_lanes.rowCount());
    painter->setFont(m_font);
    const LabelWidths widths = labelWidths();
    for (int row = 0; row < m_lanes.rowCount(); ++row) {
        for (const Bar& bar : (*m_lanes.rows)[row]) {
            if (m_step < 0 || (bar.step == m_step && bar.step > 0))
                paintBar(
                    *painter, bar, widths.at(bar.look),
                    withSeams({bar.start * width(), row * pitch, (bar.end - bar.start) * width(), pitch}));
        }
    }
}

void LaneCanvas::paintBar(QPainter& painter, const Bar& bar, const QList<double>& labelWidths,
                          const QRectF& box) const
{
    const auto edge = m_edges.value(bar.look).value<QColor>();
    if (bar.look == BarLook::Bubble && box.width() <= 1)
        return;
    paintBox(painter, box, m_fills.value(bar.look).value<QColor>(), edge);
    // Hatched, so that it differs from a pass in more than its colour.
    if (bar.look == BarLook::Bubble)
        painter.fillRect(box, QBrush(edge, Qt::BDiagPattern));
    if (box.height() < painter.fontMetrics().ascent())
        return;
    for (qsizetype index = 0; index < bar.labels.size(); ++index) {
        if (labelWidths[index] <= box.width()) {
            paintLabel(painter, box, bar.labels[index], m_inks.value(bar.look).value<QColor>());
            return;
        }
    }
}

LaneCanvas::LabelWidths LaneCanvas::labelWidths() const
{
    std::map<BarLook::Kind, QStringList> longest;
    for (const std::vector<Bar>& row : *m_lanes.rows) {
        for (const Bar& bar : row) {
            QStringList& labels = longest[bar.look];
            labels.resize(std::max(labels.size(), bar.labels.size()));
            for (qsizetype index = 0; index < bar.labels.size(); ++index)
                labels[index] = std::ranges::max(labels.at(index), bar.labels[index], {}, &QString::size);
        }
    }
    const QFontMetricsF metrics(m_font);
    LabelWidths widths;
    for (const auto& [look, labels] : longest) {
        QList<double>& ofLook = widths[look];
        for (const QString& label : labels)
            ofLook << metrics.horizontalAdvance(label)
                          + std::min(6.0, 2.0 * static_cast<double>(label.size() - 1));
    }
    return widths;
}

} // namespace shardwise
