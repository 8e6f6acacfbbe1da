#include "viewmodels/scenario/ScenarioHistory.h"

#include "text/ScenarioText.h"

namespace shardwise {

ScenarioHistory::ScenarioHistory(Scenario& scenario, Announcer& announcer, QObject* parent)
    : QObject(parent),
      m_scenario(scenario),
      m_announcer(announcer),
      m_history([&scenario](const ScenarioState& state) { scenario.restore(state); })
{
    connect(&scenario, &Scenario::changed, this, &ScenarioHistory::record, Qt::QueuedConnection);
}

void ScenarioHistory::record()
{
    m_history.record(m_scenario.state());
}

void ScenarioHistory::forgetHistory()
{
    m_history.startFrom(m_scenario.state());
}

void ScenarioHistory::setOnHold(bool onHold)
{
    record();
    m_history.setOnHold(onHold);
}

void ScenarioHistory::undo()
{
    record();
    const bool possible = m_history.undo();
    m_announcer.announce(possible ? tr("Undone. %1.").arg(m_scenario.state().title())
                                  : tr("There is nothing to undo."));
}

void ScenarioHistory::redo()
{
    record();
    const bool possible = m_history.redo();
    m_announcer.announce(possible ? tr("Redone. %1.").arg(m_scenario.state().title())
                                  : tr("There is nothing to redo."));
}

} // namespace shardwise
