#pragma once

#include "core/decide/FitCheck.h"
#include "core/plan/RuleOfThumb.h"
#include "viewmodels/walk/WalkStepper.h"

#include <QFutureWatcher>

namespace shardwise {

/// Finds out off the GUI thread whether Plan clearly beats a rule's pick. It starts when the rule's walk
/// does.
class LeadSearch : public QObject {
    Q_OBJECT

public:
    LeadSearch(const WalkStepper& stepper, QObject* parent);
    ~LeadSearch() override;

    /// Forgets the last answer. Without a pick there is nothing to find.
    void load(const Model& model, const Hardware& hardware, const std::optional<FitCheck>& pick);

    /// Empty until the search has found a clear lead.
    [[nodiscard]] QString sentence() const;

signals:
    void found();

private:
    void start();

    const WalkStepper& m_stepper;
    std::optional<CostModel> m_waiting;
    Layout m_pick;
    std::optional<SearchLead> m_lead;
    QFutureWatcher<std::optional<SearchLead>> m_search;
};

} // namespace shardwise
