#pragma once

#include "viewmodels/common/History.h"
#include "viewmodels/common/Undoable.h"
#include "viewmodels/scenario/Scenario.h"
#include "viewmodels/shell/Announcer.h"

namespace shardwise {

/// Undoes and redoes changes to the scenario. Those that one action makes count as one.
class ScenarioHistory : public QObject, public Undoable {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    ScenarioHistory(Scenario& scenario, Announcer& announcer, QObject* parent);

    [[nodiscard]] bool canUndo() const { return m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_history.canRedo(); }
    Q_INVOKABLE void undo() override;
    Q_INVOKABLE void redo() override;
    /// Forgets all that led to the scenario as it is.
    void clear();
    void setOnHold(bool onHold) override;

signals:
    void changed();

private:
    void record();

    Scenario& m_scenario;
    Announcer& m_announcer;
    History<ScenarioState> m_history;
};

} // namespace shardwise
