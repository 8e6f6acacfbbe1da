#pragma once

#include "core/search/Watcher.h"
#include "viewmodels/common/Alarm.h"
#include "viewmodels/scenario/Scenario.h"

#include <QFutureWatcher>

#include <any>

namespace shardwise {

/// Runs a search off the GUI thread, and reruns it after each change to the scenario while it is wanted. A
/// subclass supplies the search for its kind of job.
class BackgroundSearch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(bool busy READ busy NOTIFY stateChanged)
    Q_PROPERTY(bool slow READ slow NOTIFY stateChanged)
    Q_PROPERTY(double progress READ progress NOTIFY progressChanged)

public:
    ~BackgroundSearch() override { m_search.cancel(); }

    [[nodiscard]] bool busy() const { return m_busy; }
    /// Whether it has been busy for long enough to show its progress.
    [[nodiscard]] bool slow() const { return m_slow; }
    [[nodiscard]] double progress() const;

    void setWanted(bool wanted);
    /// Starts over, even if nothing has changed.
    void start();
    void cancel() { finish({}); }

signals:
    void stateChanged();
    void slowed();
    void progressChanged();
    /// The scenario is no longer the one that was last searched.
    void outdated();
    void resultChanged();

protected:
    /// The work runs on another thread, so it must capture its inputs by value.
    using Work = std::function<std::any(const Watcher&)>;
    /// Returns the scenario without the settings that cannot affect the ranking.
    using SearchedPart = ScenarioState (*)(ScenarioState);

    BackgroundSearch(const Scenario& scenario, SearchedPart searchedPart, QObject* parent);

    /// Returns an empty function if the scenario lacks a model or GPUs.
    [[nodiscard]] virtual Work workFor(const ScenarioState& scenario) = 0;
    /// Receives the result, which is empty if the search was cancelled.
    virtual void take(const std::any& result) = 0;

private:
    void follow();
    void finish(const std::any& result);

    const Scenario& m_scenario;
    SearchedPart m_searchedPart;
    ScenarioState m_followed;
    bool m_wanted = false;
    bool m_stale = true;
    bool m_busy = false;
    bool m_slow = false;
    std::unique_ptr<Alarm> m_patience = makeTimerAlarm();
    QFutureWatcher<std::any> m_search;
};

} // namespace shardwise
