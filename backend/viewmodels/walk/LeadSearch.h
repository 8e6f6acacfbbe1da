#pragma once

#include "core/decide/FitCheck.h"
#include "core/plan/RuleOfThumb.h"
#include "viewmodels/walk/WalkStepper.h"

#include <QFutureWatcher>

namespace shardwise {

/// Searches off the GUI thread for a layout that clearly beats a rule of thumb's pick. It starts when the
/// rule's walk does.
class LeadSearch : public QObject {
    Q_OBJECT

public:
    LeadSearch(const WalkStepper& stepper, QObject* parent);
    ~LeadSearch() override;

    /// Discards the last result. Without a pick, no search runs.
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
