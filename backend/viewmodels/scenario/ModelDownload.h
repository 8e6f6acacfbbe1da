#pragma once

#include "io/model/HubDownload.h"
#include "viewmodels/scenario/Scenario.h"

namespace shardwise {

/// Offers to download a model that the scenario could not find locally. A download never starts unasked.
class ModelDownload : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(shardwise::Scenario* scenario READ scenario WRITE setScenario NOTIFY changed REQUIRED)
    Q_PROPERTY(QString host READ host NOTIFY changed)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] Scenario* scenario() const { return m_scenario; }
    void setScenario(Scenario* scenario);
    /// The host to download from. Empty while there is nothing to download.
    [[nodiscard]] QString host() const;
    [[nodiscard]] bool busy() const { return m_busy; }

    Q_INVOKABLE void start();
    /// Withdraws the offer, and stops a download.
    Q_INVOKABLE void forget();

signals:
    void changed();
    /// The scenario has the model now.
    void finished();

private:
    Scenario* m_scenario = nullptr;
    std::optional<io::HubModel> m_wanted;
    std::optional<io::HubDownload> m_download;
    bool m_busy = false;
};

} // namespace shardwise
