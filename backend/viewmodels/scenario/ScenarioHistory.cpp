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
    connect(&m_history.stack(), &QUndoStack::indexChanged, this, &ScenarioHistory::changed);
}

ScenarioHistory::~ScenarioHistory()
{
    m_history.stack().disconnect(this);
}

void ScenarioHistory::record()
{
    m_history.record(m_scenario.state());
}

void ScenarioHistory::clear()
{
    m_history.startFrom(m_scenario.state());
}

void ScenarioHistory::undo()
{
    record();
    const bool possible = canUndo();
    m_history.stack().undo();
    m_announcer.announce(possible ? tr("Undone. %1.").arg(title()) : tr("There is nothing to undo."));
}

void ScenarioHistory::redo()
{
    record();
    const bool possible = canRedo();
    m_history.stack().redo();
    m_announcer.announce(possible ? tr("Redone. %1.").arg(title()) : tr("There is nothing to redo."));
}

QString ScenarioHistory::title() const
{
    const auto hardware = m_scenario.hardware();
    return hardware && m_scenario.model() ? text::scenarioTitle(*m_scenario.model(), *hardware) : QString();
}

} // namespace shardwise
