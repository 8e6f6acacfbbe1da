#pragma once

#include "core/plan/Remedies.h"
#include "core/plan/Scaling.h"
#include "viewmodels/common/Alarm.h"
#include "viewmodels/scenario/Scenario.h"

#include <QFutureWatcher>

namespace shardwise {

struct PlanResult : Plan {
    std::optional<Framework> pinned;       ///< By the user.
    Remedies remedies;                     ///< If no layout surely fits.
    std::optional<fault::BadLayout> fault; ///< If there was none to price.
};

/// Searches the scenario's layouts off the GUI thread, again after each change, while it is wanted.
class PlanSearch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(bool busy READ busy NOTIFY stateChanged)
    Q_PROPERTY(bool slow READ slow NOTIFY stateChanged)
    Q_PROPERTY(bool scalingOut READ scalingOut NOTIFY scalingChanged)
    Q_PROPERTY(double progress READ progress NOTIFY progressChanged)

public:
    PlanSearch(const Scenario& scenario, QObject* parent);
    ~PlanSearch() override;

    /// The last one stays while the next is being found. Null after a cancel, and without a model or GPUs.
    [[nodiscard]] const PlanResult* result() const { return m_result.get(); }
    [[nodiscard]] const std::vector<ScalingPoint>& scaling() const { return m_scaling; }

    [[nodiscard]] bool busy() const { return m_busy; }
    /// Whether it has been busy for long enough to show its progress.
    [[nodiscard]] bool slow() const { return m_slow; }
    [[nodiscard]] bool scalingOut() const { return m_scalingOut; }
    [[nodiscard]] double progress() const;

    void setWanted(bool wanted);
    /// Starts over, even if nothing has changed.
    void start();
    void cancel();
    /// Also searches other GPU counts, once for each result.
    Q_INVOKABLE void scaleOut();

signals:
    void stateChanged();
    void slowed();
    void progressChanged();
    /// The scenario is no longer the one that was last searched.
    void outdated();
    void resultChanged();
    void scalingChanged();

private:
    using Shared = std::shared_ptr<const PlanResult>;

    void follow();
    void stop();
    void finish(Shared result);

    const Scenario& m_scenario;
    ScenarioState m_followed;
    bool m_wanted = false;
    bool m_stale = true;
    bool m_busy = false;
    bool m_slow = false;
    bool m_scalingOut = false;
    Shared m_result;
    std::vector<ScalingPoint> m_scaling;
    std::unique_ptr<Alarm> m_patience = makeTimerAlarm();
    QFutureWatcher<Shared> m_search;
    QFutureWatcher<std::vector<ScalingPoint>> m_scaleOut;
};

} // namespace shardwise
