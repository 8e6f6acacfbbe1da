#include "viewmodels/scenario/ModelDownload.h"

#include "io/model/ModelSource.h"

namespace shardwise {

void ModelDownload::setScenario(Scenario* scenario)
{
    m_scenario = scenario;
    connect(scenario, &Scenario::refused, this, [this] {
        // Other errors, such as a failed download, leave the offer in place so that it can be retried.
        if (const auto missing = io::missingFromHub(m_scenario->error().value())) {
            forget();
            m_wanted = missing;
            emit changed();
        }
    });
    emit changed();
}

QString ModelDownload::host() const
{
    if (!m_wanted)
        return {};
    const QString host = io::hubEndpoint().host();
    return host.isEmpty() ? QStringLiteral("HF_ENDPOINT") : host;
}

void ModelDownload::start()
{
    if (!m_wanted || std::exchange(m_busy, true))
        return;
    m_scenario->dismissProblem();
    m_download.emplace(*m_wanted, [this](const Read<Model>& model) {
        m_busy = false;
        emit changed();
        if (!model) {
            m_scenario->refuse(model.error());
            return;
        }
        m_scenario->adoptModel(m_wanted->repository, *model);
        emit finished();
    });
    emit changed();
}

void ModelDownload::forget()
{
    m_download.reset();
    m_wanted.reset();
    m_busy = false;
    emit changed();
}

} // namespace shardwise
