#pragma once

#include "core/decide/Sizing.h"
#include "scenes/cluster/ClusterState.h"
#include "viewmodels/common/Segment.h"
#include "viewmodels/ranks/RankGrid.h"
#include "viewmodels/scenario/Scenario.h"
#include "viewmodels/walk/LeadSearch.h"
#include "viewmodels/walk/WalkCards.h"

namespace shardwise {

/// One combination of TP and PP in the memory grid.
struct SizeCell {
    Q_GADGET
    QML_VALUE_TYPE(sizeCell)
    Q_PROPERTY(QString amount MEMBER amount CONSTANT)
    Q_PROPERTY(QString speech MEMBER speech CONSTANT)
    Q_PROPERTY(bool fits MEMBER fits CONSTANT)
    Q_PROPERTY(bool slow MEMBER slow CONSTANT)

public:
    QString amount; ///< Empty if TP × PP does not divide the GPU count.
    QString speech;
    bool fits = false;
    bool slow = false; ///< Whether that TP would cross slow links.
};

/// The four sizing steps for the scenario, as a walk, and the layout that they reach.
class SizingViewModel : public QObject, public Walk {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(bool forTraining READ forTraining WRITE setForTraining NOTIFY changed)
    Q_PROPERTY(shardwise::WalkStepper* stepper READ stepper CONSTANT)
    Q_PROPERTY(shardwise::WalkCards* cards READ cards CONSTANT)
    Q_PROPERTY(shardwise::RankGrid* ranks READ ranks CONSTANT)
    Q_PROPERTY(QString backward READ backward NOTIFY changed)
    Q_PROPERTY(QString exchange READ exchange NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Segment> axes READ axes NOTIFY changed)
    Q_PROPERTY(QString load READ load NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(QString warning READ warning NOTIFY changed)
    Q_PROPERTY(QString lead READ lead NOTIFY changed)
    Q_PROPERTY(QStringList layouts READ layouts NOTIFY changed)
    Q_PROPERTY(int layoutIndex READ layoutIndex WRITE setLayoutIndex NOTIFY changed)
    Q_PROPERTY(QList<shardwise::SizeCell> memoryGrid READ memoryGrid NOTIFY changed)
    Q_PROPERTY(QList<int> gridDegrees READ gridDegrees CONSTANT)
    Q_PROPERTY(QString limit READ limit NOTIFY changed)

public:
    SizingViewModel(const Scenario& scenario, QObject* parent);

    [[nodiscard]] int questionCount() const override;
    [[nodiscard]] WalkStep step(int index) const override;
    [[nodiscard]] QString spokenVerdict() const override;

    [[nodiscard]] WalkStepper* stepper() { return &m_stepper; }
    [[nodiscard]] const WalkStepper* stepper() const { return &m_stepper; }
    [[nodiscard]] WalkCards* cards() { return &m_cards; }
    [[nodiscard]] RankGrid* ranks() { return &m_ranks; }

    [[nodiscard]] const SizingState& state() const { return m_state; }
    void restore(const SizingState& state);
    void refresh();

    /// The backward time that the user typed. Empty if the cost model's estimate is used.
    [[nodiscard]] QString backward() const;
    [[nodiscard]] bool forTraining() const { return m_state.basis == Basis::Training; }
    void setForTraining(bool training);

    /// Empty text goes back to the cost model's estimate. Returns the error, if any.
    Q_INVOKABLE QString typeBackwardSeconds(const QString& typed);

    [[nodiscard]] QString exchange() const;
    /// The verdict is the layout, which the axes draw, and then its load.
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QList<Segment> axes() const;
    [[nodiscard]] QString load() const;
    [[nodiscard]] QString warning() const;
    /// Says how far Plan's training layout beats this one. Empty until the search finds a clear lead.
    [[nodiscard]] QString lead() const { return m_lead.sentence(); }

    /// The layout that the sizing reached, then its rival if it has one. Empty if nothing fits.
    [[nodiscard]] QStringList layouts() const;
    [[nodiscard]] int layoutIndex() const { return m_state.rivalShown && offered().size() > 1 ? 1 : 0; }
    void setLayoutIndex(int index);
    [[nodiscard]] std::optional<FitCheck> shownFitCheck() const;

    /// The grid has a row for each TP degree and a column for each PP degree in `gridDegrees`.
    [[nodiscard]] QList<SizeCell> memoryGrid() const;
    [[nodiscard]] static QList<int> gridDegrees() { return {1, 2, 4, 8, 16}; }
    [[nodiscard]] QString limit() const;

signals:
    void changed();

private:
    void sizeAgain();
    [[nodiscard]] QString rivalNote() const;
    [[nodiscard]] std::vector<Layout> offered() const;

    const Scenario& m_scenario;
    SizingState m_state;
    Model m_model;
    Hardware m_hardware;
    Sizing m_sizing;
    WalkStepper m_stepper{this};
    WalkCards m_cards{*this, m_stepper, this};
    RankGrid m_ranks{this};
    LeadSearch m_lead{m_stepper, this};
};

} // namespace shardwise
