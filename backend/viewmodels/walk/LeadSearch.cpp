#include "viewmodels/walk/LeadSearch.h"

#include "io/frameworks/Frameworks.h"
#include "text/decide/FitCheckText.h"

#include <QtConcurrentRun>

namespace shardwise {

LeadSearch::LeadSearch(const WalkStepper& stepper, QObject* parent) : QObject(parent), m_stepper(stepper)
{
    connect(&stepper, &WalkStepper::phaseChanged, this, &LeadSearch::start);
    connect(&m_search, &QFutureWatcherBase::finished, this, [this] {
        if (m_search.isCanceled())
            return;
        m_lead = m_search.result();
        if (m_lead)
            emit found();
    });
}

LeadSearch::~LeadSearch()
{
    m_search.cancel();
}

void LeadSearch::load(const Model& model, const Hardware& hardware, const std::optional<FitCheck>& pick)
{
    m_search.cancel();
    m_lead.reset();
    m_waiting.reset();
    if (!pick)
        return;
    m_waiting.emplace(model, hardware, pick->job);
    m_pick = pick->estimate.layout;
    start();
}

void LeadSearch::start()
{
    if (!m_waiting || m_stepper.phase() == WalkStepper::Idle)
        return;
    m_search.setFuture(QtConcurrent::run([costs = *std::exchange(m_waiting, std::nullopt),
                                          pick = m_pick](QPromise<std::optional<SearchLead>>& promise) {
        promise.addResult(leadOverRule(io::frameworks(), costs, pick,
                                       [&promise](double) { return !promise.isCanceled(); }));
    }));
}

QString LeadSearch::sentence() const
{
    return text::leadSentence(m_lead);
}

} // namespace shardwise
