#pragma once

#include "viewmodels/cluster/Checklist.h"
#include "viewmodels/cluster/ClusterInput.h"
#include "viewmodels/cluster/NodeMap.h"
#include "viewmodels/cluster/SizingViewModel.h"
#include "viewmodels/scenario/ChoiceStrip.h"
#include "viewmodels/shell/Announcer.h"

namespace shardwise {

/// The Cluster screen: what the scenario's cluster looks like and what it means for a layout.
class ClusterViewModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(shardwise::ClusterInput* input READ input CONSTANT)
    Q_PROPERTY(shardwise::NodeMap* node READ node CONSTANT)
    Q_PROPERTY(shardwise::Checklist* checklist READ checklist CONSTANT)
    Q_PROPERTY(shardwise::SizingViewModel* sizing READ sizing CONSTANT)
    Q_PROPERTY(shardwise::ChoiceStrip* modelStrip READ modelStrip CONSTANT)
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(QStringList findings READ findings NOTIFY changed)
    Q_PROPERTY(QStringList caveats READ caveats NOTIFY changed)
    Q_PROPERTY(QString gpuType READ gpuType NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QVariantList leaves READ leaves NOTIFY changed)
    Q_PROPERTY(int spineCount READ spineCount NOTIFY changed)
    Q_PROPERTY(int page READ page WRITE setPage NOTIFY pageChanged)

public:
    enum Page { NodePage, NetworkPage, GroupsPage, ChecklistPage };
    Q_ENUM(Page)

    ClusterViewModel(Scenario& scenario, Announcer& announcer, QObject* parent);

    [[nodiscard]] ClusterInput* input() { return &m_input; }
    [[nodiscard]] NodeMap* node() { return &m_node; }
    [[nodiscard]] Checklist* checklist() { return &m_checklist; }
    [[nodiscard]] SizingViewModel* sizing() { return &m_sizing; }
    [[nodiscard]] ChoiceStrip* modelStrip() { return &m_modelStrip; }

    [[nodiscard]] QString headline() const;
    [[nodiscard]] QStringList findings() const { return m_findings; }
    [[nodiscard]] QStringList caveats() const { return m_caveats; }
    [[nodiscard]] QString gpuType() const;
    [[nodiscard]] QString title() const;

    /// A segment for each leaf: its name, its hosts, and as share its oversubscription or 0.
    [[nodiscard]] QVariantList leaves() const;
    [[nodiscard]] int spineCount() const;

    [[nodiscard]] int page() const { return m_page; }
    void setPage(int page);

    [[nodiscard]] Q_INVOKABLE QString summary() const;

signals:
    void changed();
    void pageChanged();

private:
    void showScenario();

    Scenario& m_scenario;
    ClusterInput m_input{m_scenario, this};
    NodeMap m_node{this};
    Checklist m_checklist{m_scenario, this};
    SizingViewModel m_sizing{m_scenario, this};
    ChoiceStrip m_modelStrip{Scenario::usualSizes(), this};
    QStringList m_findings;
    QStringList m_caveats;
    int m_page = NodePage;
};

} // namespace shardwise
