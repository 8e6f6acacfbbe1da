#include "viewmodels/plan/PlanSearch.h"

#include "io/frameworks/Frameworks.h"

#include <QtConcurrentRun>

namespace shardwise {
namespace {

std::shared_ptr<const PlanResult> searchFor(const CostModel& costs, const PlanInputs& inputs,
                                            const Watcher& watcher)
{
    PlanResult result{planFor(io::frameworks(), costs.model(), costs.hardware(), inputs, 1, watcher),
                      inputs.pins.framework};
    if (!watcher(1))
        return nullptr;
    if (result.ranking.estimated == 0) {
        result.fault = whyNoLayout(result.costs, result.ranking.pins);
        if (result.fault->holdsForEveryLayout())
            result.remedies.frameworks =
                otherFrameworksFor(io::frameworks(), costs.model(), costs.hardware(), inputs, watcher);
    } else if (!result.ranking.surelyFits()) {
        result.remedies = remediesFor(io::frameworks(), result, inputs, watcher);
    }
    return std::make_shared<const PlanResult>(std::move(result));
}

/// Drops the settings that do not affect the ranking.
ScenarioState searchedPartOf(ScenarioState state)
{
    state.plan = state.plan.withBudgetOf({});
    state.pages = {};
    return state;
}

} // namespace

PlanSearch::PlanSearch(const Scenario& scenario, QObject* parent)
    : BackgroundSearch(scenario, searchedPartOf, parent)
{
    connect(&m_scaleOut, &QFutureWatcherBase::finished, this, [this] {
        if (m_scaleOut.isCanceled())
            return;
        m_scaling = m_scaleOut.result();
        m_scalingOut = false;
        emit scalingChanged();
    });
}

void PlanSearch::stopScalingOut()
{
    m_scaleOut.cancel();
    m_scalingOut = false;
}

BackgroundSearch::Work PlanSearch::workFor(const ScenarioState& scenario)
{
    stopScalingOut();
    const std::optional<CostModel> costs = scenario.costs();
    return costs ? std::bind_front(searchFor, *costs, scenario.plan) : Work();
}

void PlanSearch::take(const std::any& result)
{
    stopScalingOut();
    m_result = result.has_value() ? std::any_cast<Shared>(result) : nullptr;
    m_scaling.clear();
    emit scalingChanged();
}

void PlanSearch::scaleOut()
{
    if (busy() || m_scalingOut || !m_result || !m_scaling.empty())
        return;
    m_scalingOut = true;
    m_scaleOut.setFuture(QtConcurrent::run([result = m_result](QPromise<std::vector<ScalingPoint>>& promise) {
        promise.addResult(shardwise::scaleOut(result->costs, result->ranking.pins,
                                              [&promise](double) { return !promise.isCanceled(); }));
    }));
    emit scalingChanged();
}

} // namespace shardwise
