#pragma once

#include "viewmodels/common/History.h"
#include "viewmodels/common/Undoable.h"
#include "viewmodels/scenario/Scenario.h"
#include "viewmodels/shell/Announcer.h"

namespace shardwise {

/// Undoes and redoes changes to the scenario. All changes from one user action form one undo step.
class ScenarioHistory : public QObject, public Undoable {
    Q_OBJECT

public:
    ScenarioHistory(Scenario& scenario, Announcer& announcer, QObject* parent);

    [[nodiscard]] bool canUndo() const { return m_history.canUndo(); }
    void undo() override;
    void redo() override;
    void forgetHistory() override;
    void setOnHold(bool onHold) override;

private:
    void record();

    Scenario& m_scenario;
    Announcer& m_announcer;
    History<ScenarioState> m_history;
};

} // namespace shardwise
