#pragma once

#include "viewmodels/common/Listing.h"
#include "viewmodels/common/Segment.h"
#include "viewmodels/reading/TextReader.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// Ranked layouts as a table: the layout and three figures. Rows are formatted on demand, since there can be
/// thousands.
class RankedRows : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(QStringList columns READ columns NOTIFY columnsChanged)
    Q_PROPERTY(bool endsWide READ endsWide NOTIFY columnsChanged)
    Q_PROPERTY(QList<shardwise::Listing> misses READ misses NOTIFY columnsChanged)

public:
    enum Role { Cells = Qt::UserRole, Axes, Remark, Tight, Recommended, Speech };

    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] virtual QStringList columns() const = 0;
    /// Whether the last column has long figures.
    [[nodiscard]] virtual bool endsWide() const = 0;
    /// A few layouts that do not fit, to fill up a short list.
    [[nodiscard]] virtual QList<Listing> misses() const = 0;

    /// The spoken text of a cell. Pass `withRow` when the cursor has moved to another row.
    [[nodiscard]] Q_INVOKABLE QString cellSpeech(int row, int column, bool withRow) const;
    Q_INVOKABLE void writeTo(shardwise::TextReader* reader, const QString& caption) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void columnsChanged();

protected:
    static constexpr int shortList = 5;

    [[nodiscard]] virtual int size() const = 0;
    [[nodiscard]] virtual int recommended() const = 0;
    [[nodiscard]] virtual QStringList cellsAt(int row) const = 0;
    [[nodiscard]] virtual QList<Segment> axesAt(int row) const = 0;
    [[nodiscard]] virtual QString remarkAt(int /*row*/) const { return {}; }
    [[nodiscard]] virtual bool isTightAt(int row) const = 0;
    [[nodiscard]] virtual QString speechAt(int row) const = 0;

private:
    [[nodiscard]] QString placeOf(int row) const;
};

} // namespace shardwise
