#pragma once

#include "viewmodels/walk/Walk.h"
#include "viewmodels/walk/WalkStepper.h"

#include <QAbstractListModel>

namespace shardwise {

/// A card for each question. A card gives nothing away before the stepper has reached it.
class WalkCards : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")

public:
    enum Status { Waiting, Checking, Yes, No, Skipped };
    Q_ENUM(Status)

    enum Role {
        StatusRole = Qt::UserRole,
        TitleRole,
        DetailRole,
        NeedRole,
        ComparisonRole,
        LimitRole,
        RemarkRole,
        SegmentsRole,
        LimitShareRole,
        SpeechRole,
    };

    WalkCards(const Walk& walk, const WalkStepper& stepper, QObject* parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    void refresh() { emit dataChanged(index(0), index(rowCount() - 1)); }

private:
    [[nodiscard]] Status statusOf(int row, const WalkStep& step) const;

    const Walk& m_walk;
    const WalkStepper& m_stepper;
};

} // namespace shardwise
