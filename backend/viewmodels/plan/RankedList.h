#pragma once

#include "text/Format.h"
#include "viewmodels/common/Listing.h"
#include "viewmodels/plan/PlanSearch.h"
#include "viewmodels/reading/TextReader.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// A search's contenders as a table. Rows are formatted on demand, since there can be thousands.
class RankedList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(QStringList columns READ columns NOTIFY columnsChanged)
    Q_PROPERTY(bool priced READ priced NOTIFY columnsChanged)
    Q_PROPERTY(QList<shardwise::Listing> misses READ misses NOTIFY columnsChanged)

public:
    enum Role { Cells = Qt::UserRole, Axes, Remark, Tight, Recommended, Speech };

    using QAbstractListModel::QAbstractListModel;

    void show(const PlanResult* result, const Budget& budget);
    /// Updates the rows without resetting the model, so the view keeps its position.
    void setBudget(const Budget& budget);

    [[nodiscard]] QStringList columns() const;
    [[nodiscard]] bool priced() const { return m_budget.price.has_value(); }
    /// The spoken text of a cell. Pass `withRow` when the cursor has moved to another row.
    [[nodiscard]] Q_INVOKABLE QString cellSpeech(int row, int column, bool withRow) const;

    Q_INVOKABLE void writeTo(shardwise::TextReader* reader, const QString& caption) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    [[nodiscard]] QList<Listing> misses() const { return m_misses; }

signals:
    void columnsChanged();

private:
    [[nodiscard]] QStringList cellsOf(const Contender& contender) const;
    /// Names what the axes omit: recompute, and the micro-batch size if two rows differ only in that.
    [[nodiscard]] QString remarkOn(const Layout& layout) const;

    [[nodiscard]] text::TimeUnit timeUnit() const;

    std::vector<Contender> m_contenders;
    QList<Listing> m_misses; ///< A few layouts that do not fit, to fill up a short list.
    int m_recommended = -1;
    double m_tokensPerStep = 1;
    Budget m_budget;
};

} // namespace shardwise
