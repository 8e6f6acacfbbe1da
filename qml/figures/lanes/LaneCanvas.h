#pragma once

#include "viewmodels/common/Lanes.h"

#include <QFont>
#include <QQuickPaintedItem>

#include <map>

namespace shardwise {

/// Paints rows of bars, which can number many thousands. Each colour list is indexed by BarLook.
class LaneCanvas : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(shardwise::Lanes lanes MEMBER m_lanes NOTIFY lookChanged)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY lookChanged)
    Q_PROPERTY(QVariantList fills MEMBER m_fills NOTIFY lookChanged)
    Q_PROPERTY(QVariantList edges MEMBER m_edges NOTIFY lookChanged)
    Q_PROPERTY(QVariantList inks MEMBER m_inks NOTIFY lookChanged)
    /// Unless it is negative, only the bars of this step are painted.
    Q_PROPERTY(int step MEMBER m_step NOTIFY lookChanged)

public:
    explicit LaneCanvas(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void lookChanged();

private:
    using LabelWidths = std::map<BarLook::Kind, QList<double>>;

    /// The room that the longest labels need, so that bars of one kind and size are labelled alike.
    [[nodiscard]] LabelWidths labelWidths() const;
    void paintBar(QPainter& painter, const Bar& bar, const QList<double>& labelWidths,
                  const QRectF& box) const;

    Lanes m_lanes;
    QFont m_font;
    QVariantList m_fills;
    QVariantList m_edges;
    QVariantList m_inks;
    int m_step = -1;
};

} // namespace shardwise
