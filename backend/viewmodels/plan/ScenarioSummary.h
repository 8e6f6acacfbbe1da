#pragma once

#include "viewmodels/common/Listing.h"
#include "viewmodels/scenario/Scenario.h"

namespace shardwise {

/// The model and the hardware of a job, in words.
class ScenarioSummary : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(QString modelName READ modelName NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Listing> modelFacts READ modelFacts NOTIFY changed)
    Q_PROPERTY(QString modelWarning READ modelWarning NOTIFY changed)
    Q_PROPERTY(QString modelRemark READ modelRemark NOTIFY changed)
    Q_PROPERTY(int gpuCount READ gpuCount NOTIFY changed)
    Q_PROPERTY(QString gpuRemark READ gpuRemark NOTIFY changed)
    Q_PROPERTY(QString gpuName READ gpuName NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Listing> clusterFacts READ clusterFacts NOTIFY changed)
    Q_PROPERTY(bool fromCluster READ fromCluster NOTIFY changed)
    Q_PROPERTY(QString clusterCaution READ clusterCaution NOTIFY changed)

public:
    ScenarioSummary(const Scenario& scenario, QObject* parent);

    [[nodiscard]] QString modelName() const;
    [[nodiscard]] QString modelWarning() const;
    [[nodiscard]] QString modelRemark() const;
    [[nodiscard]] int gpuCount() const { return m_scenario.gpuCount(); }
    [[nodiscard]] QString gpuRemark() const;
    [[nodiscard]] QString gpuName() const;
    [[nodiscard]] bool fromCluster() const { return m_scenario.knowsCluster(); }
    [[nodiscard]] QString clusterCaution() const { return m_scenario.clusterCaution(); }
    [[nodiscard]] QList<Listing> modelFacts() const;
    [[nodiscard]] QList<Listing> clusterFacts() const;

signals:
    void changed();

private:
    const Scenario& m_scenario;
};

} // namespace shardwise
