#pragma once

#include "core/plan/Remedies.h"
#include "core/plan/Scaling.h"
#include "viewmodels/plan/BackgroundSearch.h"

namespace shardwise {

struct PlanResult : Plan {
    std::optional<Framework> pinned;       ///< The framework that the user pinned, if any.
    Remedies remedies;                     ///< Filled in only if no layout surely fits.
    std::optional<fault::BadLayout> fault; ///< Why there was no valid layout to estimate.
};

/// The search for a training job.
class PlanSearch : public shardwise::BackgroundSearch {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")

    Q_PROPERTY(bool scalingOut READ scalingOut NOTIFY scalingChanged)

public:
    PlanSearch(const Scenario& scenario, QObject* parent);
    ~PlanSearch() override { m_scaleOut.cancel(); }

    /// The previous result stays during a search. It is null after a cancel, or without a model or GPUs.
    [[nodiscard]] const PlanResult* result() const { return m_result.get(); }
    [[nodiscard]] const std::vector<ScalingPoint>& scaling() const { return m_scaling; }

    [[nodiscard]] bool scalingOut() const { return m_scalingOut; }

    /// Also searches other GPU counts, once for each result.
    Q_INVOKABLE void scaleOut();

signals:

    void scalingChanged();

private:
    using Shared = std::shared_ptr<const PlanResult>;

    [[nodiscard]] Work workFor(const ScenarioState& scenario) override;
    void take(const std::any& result) override;
    void stopScalingOut();

    bool m_scalingOut = false;
    Shared m_result;
    std::vector<ScalingPoint> m_scaling;

    QFutureWatcher<std::vector<ScalingPoint>> m_scaleOut;
};

} // namespace shardwise
