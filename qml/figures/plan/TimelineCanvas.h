#pragma once

#include "viewmodels/plan/Timeline.h"

#include <QFont>
#include <QQuickPaintedItem>

namespace shardwise {

/// Paints a pipeline's passes, which can be many thousands: a row for each stage.
class TimelineCanvas : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(shardwise::Timeline timeline READ timeline WRITE setTimeline NOTIFY lookChanged)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY lookChanged)
    Q_PROPERTY(QColor forward MEMBER m_forward NOTIFY lookChanged)
    Q_PROPERTY(QColor forwardInk MEMBER m_forwardInk NOTIFY lookChanged)
    Q_PROPERTY(QColor backward MEMBER m_backward NOTIFY lookChanged)
    Q_PROPERTY(QColor backwardInk MEMBER m_backwardInk NOTIFY lookChanged)
    Q_PROPERTY(QColor bubble MEMBER m_bubble NOTIFY lookChanged)
    Q_PROPERTY(QColor bubbleEdge MEMBER m_bubbleEdge NOTIFY lookChanged)
    Q_PROPERTY(QColor sync MEMBER m_sync NOTIFY lookChanged)

public:
    explicit TimelineCanvas(QQuickItem* parent = nullptr);

    [[nodiscard]] const Timeline& timeline() const { return m_timeline; }
    void setTimeline(const Timeline& timeline);

    void paint(QPainter* painter) override;

signals:
    void lookChanged();

private:
    void paintStage(QPainter& painter, const std::vector<TimedPass>& passes, const QRectF& row) const;

    Timeline m_timeline;
    QFont m_font;
    QColor m_forward;
    QColor m_forwardInk;
    QColor m_backward;
    QColor m_backwardInk;
    QColor m_bubble;
    QColor m_bubbleEdge;
    QColor m_sync;
};

} // namespace shardwise
