#include "viewmodels/plan/BackgroundSearch.h"

#include <QtConcurrentRun>

using namespace std::chrono_literals;

namespace shardwise {
namespace {

constexpr int progressSteps = 100;

} // namespace

BackgroundSearch::BackgroundSearch(const Scenario& scenario, SearchedPart searchedPart, QObject* parent)
    : QObject(parent),
      m_scenario(scenario),
      m_searchedPart(searchedPart),
      m_followed(searchedPart(scenario.state()))
{
    connect(&scenario, &Scenario::changed, this, &BackgroundSearch::follow);
    connect(&m_search, &QFutureWatcherBase::progressValueChanged, this, &BackgroundSearch::progressChanged);
    connect(&m_search, &QFutureWatcherBase::finished, this, [this] {
        if (!m_search.isCanceled())
            finish(m_search.result());
    });
}

double BackgroundSearch::progress() const
{
    return 1.0 * m_search.progressValue() / progressSteps;
}

void BackgroundSearch::follow()
{
    const ScenarioState state = m_searchedPart(m_scenario.state());
    if (std::exchange(m_followed, state) == state)
        return;
    m_stale = true;
    emit outdated();
    setWanted(m_wanted);
}

void BackgroundSearch::setWanted(bool wanted)
{
    m_wanted = wanted;
    if (m_wanted && m_stale)
        start();
}

void BackgroundSearch::start()
{
    m_stale = false;
    const Work work = workFor(m_scenario.state());
    if (!work) {
        cancel();
        return;
    }
    m_search.cancel();
    m_busy = true;
    m_search.setFuture(QtConcurrent::run([work](QPromise<std::any>& promise) {
        promise.setProgressRange(0, progressSteps);
        promise.addResult(work([&promise](double done) {
            promise.setProgressValue(static_cast<int>(done * progressSteps));
            return !promise.isCanceled();
        }));
    }));
    m_patience->set(300ms, [this] {
        m_slow = true;
        emit slowed();
        emit stateChanged();
    });
    emit stateChanged();
}

void BackgroundSearch::finish(const std::any& result)
{
    m_search.cancel();
    m_patience->cancel();
    m_busy = m_slow = false;
    take(result);
    emit resultChanged();
    emit stateChanged();
}

} // namespace shardwise
