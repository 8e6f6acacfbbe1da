#pragma once

#include "viewmodels/simulate/Tile.h"

#include <QFont>
#include <QQuickPaintedItem>

namespace shardwise {

/// Paints a tile's cells, with their numbers if all of them fit. Each colour list is indexed by Tone.
class TileCanvas : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(shardwise::Tile tile MEMBER m_tile NOTIFY lookChanged)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY lookChanged)
    Q_PROPERTY(QVariantList fills MEMBER m_fills NOTIFY lookChanged)
    Q_PROPERTY(QVariantList inks MEMBER m_inks NOTIFY lookChanged)
    Q_PROPERTY(bool numbered MEMBER m_numbered NOTIFY lookChanged)
    /// A gap of `groupGap` follows every `groupRows` rows.
    Q_PROPERTY(int groupRows MEMBER m_groupRows NOTIFY lookChanged)
    Q_PROPERTY(double groupGap MEMBER m_groupGap NOTIFY lookChanged)

public:
    explicit TileCanvas(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void lookChanged();

private:
    [[nodiscard]] std::optional<QFont> fontThatFits(QSizeF cell) const;

    Tile m_tile;
    QFont m_font;
    QVariantList m_fills;
    QVariantList m_inks;
    bool m_numbered = true;
    int m_groupRows = 1;
    double m_groupGap = 0;
};

} // namespace shardwise
