#include "viewmodels/plan/PlanSearch.h"
#include "io/frameworks/Frameworks.h"

#include <QtConcurrentRun>

using namespace std::chrono_literals;

namespace shardwise {
namespace {

constexpr int progressSteps = 100;

void searchFor(QPromise<std::shared_ptr<const PlanResult>>& promise, const CostModel& costs,
               const PlanInputs& inputs)
{

    promise.setProgressRange(0, progressSteps);
    const Watcher watcher = [&promise](double done) {
        promise.setProgressValue(static_cast<int>(done * progressSteps));
        return !promise.isCanceled();
    };
    PlanResult result{planFor(io::frameworks(), costs.model(), costs.hardware(), inputs, 1, watcher),
                      inputs.pins.framework};
    if (promise.isCanceled())
        return;
    if (result.ranking.estimated == 0) {
        result.fault = whyNoLayout(result.costs, result.ranking.pins);
        if (result.fault->holdsForEveryLayout())
            result.remedies.frameworks =
                otherFrameworksFor(io::frameworks(), costs.model(), costs.hardware(), inputs, watcher);
    } else if (!result.ranking.surelyFits()) {
        result.remedies = remediesFor(io::frameworks(), result, inputs, watcher);
    }
    promise.addResult(std::make_shared<const PlanResult>(std::move(result)));
}

/// The token budget and the price change no rank.
ScenarioState searchedPartOf(ScenarioState state)
{
    state.plan.tokenBudget = state.plan.price = std::nullopt;
    return state;
}

} // namespace

PlanSearch::PlanSearch(const Scenario& scenario, QObject* parent)
    : QObject(parent), m_scenario(scenario), m_followed(searchedPartOf(scenario.state()))
{
    connect(&scenario, &Scenario::changed, this, &PlanSearch::follow);
    connect(&m_search, &QFutureWatcherBase::progressValueChanged, this, &PlanSearch::progressChanged);
    connect(&m_search, &QFutureWatcherBase::finished, this, [this] {
        if (!m_search.isCanceled())
            finish(m_search.result());
    });
    connect(&m_scaleOut, &QFutureWatcherBase::finished, this, [this] {
        if (m_scaleOut.isCanceled())
            return;
        m_scaling = m_scaleOut.result();
        m_scalingOut = false;
        emit scalingChanged();
    });
}

PlanSearch::~PlanSearch()
{
    stop();
}

double PlanSearch::progress() const
{
    return 1.0 * m_search.progressValue() / progressSteps;
}

void PlanSearch::follow()
{
    const ScenarioState state = searchedPartOf(m_scenario.state());
    if (std::exchange(m_followed, state) == state)
        return;
    m_stale = true;
    emit outdated();
    setWanted(m_wanted);
}

void PlanSearch::setWanted(bool wanted)
{
    m_wanted = wanted;
    if (m_wanted && m_stale)
        start();
}

void PlanSearch::stop()
{
    m_search.cancel();
    m_scaleOut.cancel();
    m_scalingOut = false;
    m_patience->cancel();
}

void PlanSearch::start()
{
    m_stale = false;
    const std::optional<CostModel> costs = m_scenario.state().costs();
    if (!costs) {
        cancel();
        return;
    }
    stop();
    m_busy = true;
    m_search.setFuture(QtConcurrent::run(searchFor, *costs, m_scenario.state().plan));
    m_patience->set(300ms, [this] {
        m_slow = true;
        emit slowed();
        emit stateChanged();
    });
    emit stateChanged();
}

void PlanSearch::cancel()
{
    finish(nullptr);
}

void PlanSearch::finish(Shared result)
{
    stop();
    m_result = std::move(result);
    m_scaling.clear();
    m_busy = m_slow = false;
    emit scalingChanged();
    emit resultChanged();
    emit stateChanged();
}

void PlanSearch::scaleOut()
{
    if (m_busy || m_scalingOut || !m_result || !m_scaling.empty())
        return;
    m_scalingOut = true;
    m_scaleOut.setFuture(QtConcurrent::run([result = m_result](QPromise<std::vector<ScalingPoint>>& promise) {
        promise.addResult(shardwise::scaleOut(result->costs, result->ranking.pins,
                                              [&promise](double) { return !promise.isCanceled(); }));
    }));
    emit scalingChanged();
}

} // namespace shardwise
