#pragma once

#include "core/plan/Search.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// A column of the table.
struct TableColumn {
    Q_GADGET
    QML_VALUE_TYPE(tableColumn)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(int hue MEMBER hue CONSTANT)
    Q_PROPERTY(double weight MEMBER weight CONSTANT)

public:
    QString label;
    int hue = 0;       ///< Its own, if it is an axis.
    double weight = 0; ///< In the width.
};

/// The contenders of a search as a table. Rows are worded when they are shown, since there can be thousands.
class RankedList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(QVariantList columns READ columns NOTIFY columnsChanged)

public:
    enum Role { Cells = Qt::UserRole, Summary, Tight, Recommended, Speech };

    using QAbstractListModel::QAbstractListModel;

    void show(const Ranking& ranking, bool withExperts);

    [[nodiscard]] QVariantList columns() const;
    /// `withRow` for a move to another row.
    [[nodiscard]] Q_INVOKABLE QString cellSpeech(int row, int column, bool withRow) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void columnsChanged();

private:
    [[nodiscard]] QStringList cellsOf(const Contender& contender) const;

    std::vector<Contender> m_contenders;
    int m_recommended = -1;
    bool m_withExperts = false;
};

} // namespace shardwise
