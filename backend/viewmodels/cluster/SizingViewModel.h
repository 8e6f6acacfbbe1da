#pragma once

#include "core/decision/Sizing.h"
#include "viewmodels/decide/Diagram.h"
#include "viewmodels/scenario/Scenario.h"
#include "viewmodels/walk/WalkCards.h"

namespace shardwise {

/// The four sizing steps for the scenario, as a walk, and the layout that they reach.
class SizingViewModel : public QObject, public Walk {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(bool forTraining READ forTraining WRITE setForTraining NOTIFY changed)
    Q_PROPERTY(shardwise::WalkStepper* stepper READ stepper CONSTANT)
    Q_PROPERTY(shardwise::WalkCards* cards READ cards CONSTANT)
    Q_PROPERTY(shardwise::Diagram* diagram READ diagram CONSTANT)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(QString warning READ warning NOTIFY changed)
    Q_PROPERTY(QStringList layouts READ layouts NOTIFY changed)
    Q_PROPERTY(int layoutIndex READ layoutIndex WRITE setLayoutIndex NOTIFY changed)
    Q_PROPERTY(QVariantList memoryGrid READ memoryGrid NOTIFY changed)
    Q_PROPERTY(QVariantList gridDegrees READ gridDegrees CONSTANT)
    Q_PROPERTY(QString limit READ limit NOTIFY changed)

public:
    SizingViewModel(const Scenario& scenario, QObject* parent);

    [[nodiscard]] int questionCount() const override;
    [[nodiscard]] WalkStep step(int index) const override;
    [[nodiscard]] QString spokenVerdict() const override;

    [[nodiscard]] WalkStepper* stepper() { return &m_stepper; }
    [[nodiscard]] WalkCards* cards() { return &m_cards; }
    [[nodiscard]] Diagram* diagram() { return &m_diagram; }

    [[nodiscard]] bool forTraining() const { return m_basis == Basis::Training; }
    void setForTraining(bool training);

    /// Empty text returns to the cost model's. Returns why it was refused, or nothing.
    Q_INVOKABLE QString typeBackwardSeconds(const QString& typed);

    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString warning() const;

    /// The layout that was reached, then its rival where there is one. None if nothing fits.
    [[nodiscard]] QStringList layouts() const;
    [[nodiscard]] int layoutIndex() const { return m_layoutIndex; }
    void setLayoutIndex(int index);
    [[nodiscard]] std::optional<Trial> shownTrial() const;

    /// Segments, a row for each TP and a column for each PP of `gridDegrees`: the GB, a sentence and the
    /// share of the limit.
    [[nodiscard]] QVariantList memoryGrid() const;
    [[nodiscard]] static QVariantList gridDegrees() { return {1, 2, 4, 8, 16}; }
    [[nodiscard]] QString limit() const;

signals:
    void changed();

private:
    void sizeAgain();
    [[nodiscard]] std::vector<Layout> offered() const;

    const Scenario& m_scenario;
    Basis m_basis = Basis::Weights;
    std::optional<Seconds> m_backward;
    Model m_model;
    Hardware m_hardware;
    Sizing m_sizing;
    int m_layoutIndex = 0;
    WalkStepper m_stepper{this};
    WalkCards m_cards{*this, m_stepper, this};
    Diagram m_diagram{this};
};

} // namespace shardwise
