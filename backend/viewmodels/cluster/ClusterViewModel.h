#pragma once

#include "text/cluster/ClusterText.h"
#include "viewmodels/cluster/Checklist.h"
#include "viewmodels/cluster/ClusterInput.h"
#include "viewmodels/cluster/NodeMap.h"
#include "viewmodels/cluster/SizingViewModel.h"
#include "viewmodels/scenario/ChoiceStrip.h"
#include "viewmodels/screen/Screen.h"
#include "viewmodels/screen/ScreenEntry.h"
#include "viewmodels/shell/Announcer.h"

namespace shardwise {

/// A leaf switch and the hosts connected to it.
struct LeafSwitch {
    Q_GADGET
    QML_VALUE_TYPE(leafSwitch)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString hosts MEMBER hosts CONSTANT)
    Q_PROPERTY(double oversubscription MEMBER oversubscription CONSTANT)

public:
    QString name;
    QString hosts;
    double oversubscription = 0; ///< To two decimals, or 0 where it is not known.
};

/// The Cluster screen: what the scenario's cluster looks like and what it means for a layout.
class ClusterViewModel : public shardwise::Screen {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(shardwise::ClusterInput* input READ input CONSTANT)
    Q_PROPERTY(shardwise::NodeMap* node READ node CONSTANT)
    Q_PROPERTY(shardwise::Checklist* checklist READ checklist CONSTANT)
    Q_PROPERTY(shardwise::SizingViewModel* sizing READ sizing CONSTANT)
    Q_PROPERTY(shardwise::ChoiceStrip* modelStrip READ modelStrip CONSTANT)
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Segment> keyFacts READ keyFacts NOTIFY changed)
    Q_PROPERTY(QStringList findings READ findings NOTIFY changed)
    Q_PROPERTY(QStringList troubles READ troubles NOTIFY changed)
    Q_PROPERTY(QStringList caveats READ caveats NOTIFY changed)
    Q_PROPERTY(QString gpuType READ gpuType NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QList<shardwise::LeafSwitch> leaves READ leaves NOTIFY changed)
    Q_PROPERTY(int spineCount READ spineCount NOTIFY changed)
    Q_PROPERTY(int page READ page WRITE setPage NOTIFY pageChanged)

public:
    explicit ClusterViewModel(const ScreenContext& context);

    [[nodiscard]] QString name() const override { return tr("Cluster"); }
    [[nodiscard]] QUrl source() const override { return QUrl(QStringLiteral("ClusterScreen.qml")); }
    /// The sizing verdict once the walk has reached it, and the findings until then.
    [[nodiscard]] QString summary() const override;
    [[nodiscard]] QString brief() const override;
    [[nodiscard]] QString reason() const override;
    void capture(Scene& scene) const override;
    void restore(const Scene& scene) override;
    [[nodiscard]] bool isPending() const override { return m_input.busy(); }
    [[nodiscard]] Playback* playback() override { return m_sizing.stepper(); }
    [[nodiscard]] std::optional<FitCheck> pick() const override { return m_sizing.shownFitCheck(); }
    [[nodiscard]] bool sizesForServing() const override { return !m_sizing.forTraining(); }
    [[nodiscard]] QList<Frame> frames() const override;
    [[nodiscard]] Frame frameFor(const QString& part, int step) const override;
    void retranslate() override;

    [[nodiscard]] ClusterInput* input() { return &m_input; }
    [[nodiscard]] NodeMap* node() { return &m_node; }
    [[nodiscard]] Checklist* checklist() { return &m_checklist; }
    [[nodiscard]] SizingViewModel* sizing() { return &m_sizing; }
    [[nodiscard]] ChoiceStrip* modelStrip() { return &m_modelStrip; }

    [[nodiscard]] QString headline() const;
    /// The size, the fast links and the network, as far as they are not assumed.
    [[nodiscard]] QList<Segment> keyFacts() const;
    [[nodiscard]] QStringList findings() const { return m_findings.all; }
    [[nodiscard]] QStringList troubles() const { return m_findings.troubles; }
    [[nodiscard]] QStringList caveats() const { return m_caveats; }
    [[nodiscard]] QString gpuType() const;
    [[nodiscard]] QString title() const { return m_scenario.state().title(); }

    [[nodiscard]] QList<LeafSwitch> leaves() const;
    [[nodiscard]] int spineCount() const;

    [[nodiscard]] int page() const { return static_cast<int>(m_page); }
    void setPage(int page);

    [[nodiscard]] Q_INVOKABLE QString findingsSummary() const;

signals:
    void changed();
    void pageChanged();

private:
    void showScenario();
    /// The cluster in a few words.
    [[nodiscard]] QString news(bool gpusChanged) const;

    Scenario& m_scenario;
    ClusterInput m_input{m_scenario, this};
    NodeMap m_node{this};
    Checklist m_checklist{m_scenario, this};
    SizingViewModel m_sizing{m_scenario, this};
    ChoiceStrip m_modelStrip{Scenario::usualSizes(), this};
    text::Findings m_findings;
    QStringList m_caveats;
    ClusterState::Page m_page = ClusterState::Page::Node;
};

} // namespace shardwise
