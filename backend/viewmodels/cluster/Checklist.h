#pragma once

#include "viewmodels/scenario/Scenario.h"

#include <QAbstractListModel>

namespace shardwise {

/// The five cluster facts that a plan needs, each with its value, its origin and how to find it.
class Checklist : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")

public:
    enum Row { GpusPerNode, FastGroup, Network, Shape, TotalGpus, RowCount };
    Q_ENUM(Row)
    enum Origin { Assumed, WasRead, Typed, Measured };
    Q_ENUM(Origin)
    enum Role { NameRole = Qt::UserRole, ValueRole, OriginRole, WhyRole, PromptRole, TypedRole };

    Checklist(Scenario& scenario, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : RowCount;
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    /// Overrides a row's value, or clears the override if the text is empty. Returns the error, if any.
    Q_INVOKABLE QString type(int row, const QString& typed);
    [[nodiscard]] Q_INVOKABLE QString commandOf(int row) const { return item(row).command; }
    Q_INVOKABLE void copyCommand(int row) const;

    void refresh() { emit dataChanged(index(0), index(RowCount - 1)); }

private:
    struct Item {

        QString value;
        Origin origin = Assumed;
        QString why;
        QString command;
    };

    [[nodiscard]] Item item(int row) const;

    Scenario& m_scenario;
};

} // namespace shardwise
