#pragma once

#include "viewmodels/tensor/CellTable.h"

#include <QFont>
#include <QPointer>
#include <QQuickPaintedItem>

namespace shardwise {

/// Paints a table that has too many cells for an item each.
class HeatMap : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(shardwise::CellTable* table READ table WRITE setTable NOTIFY tableChanged)
    Q_PROPERTY(QSizeF pitch MEMBER m_pitch NOTIFY lookChanged)
    Q_PROPERTY(double gap MEMBER m_gap NOTIFY lookChanged)
    Q_PROPERTY(double seam MEMBER m_seam NOTIFY lookChanged)
    Q_PROPERTY(QVariantList fills MEMBER m_fills NOTIFY lookChanged)
    Q_PROPERTY(QVariantList inks MEMBER m_inks NOTIFY lookChanged)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY lookChanged)
    Q_PROPERTY(bool numbers MEMBER m_numbers NOTIFY lookChanged)
    Q_PROPERTY(double arrival MEMBER m_arrival NOTIFY lookChanged)

public:
    explicit HeatMap(QQuickItem* parent = nullptr);

    [[nodiscard]] CellTable* table() const { return m_table; }
    void setTable(CellTable* table);

    void paint(QPainter* painter) override;

signals:
    void tableChanged();
    void lookChanged();

private:
    QPointer<CellTable> m_table;
    QSizeF m_pitch;
    double m_gap = 0;
    double m_seam = 0;
    QVariantList m_fills; ///< A colour for each CellTable::Tone.
    QVariantList m_inks;
    QFont m_font;
    bool m_numbers = false;
    double m_arrival = 1; ///< Runs from 0 to 1 as the rows fade and grow in one after another.
};

} // namespace shardwise
