#pragma once

#include "core/cost/LayerScaling.h"
#include "viewmodels/scenario/Scenario.h"

namespace shardwise {

/// One bar of the timing plot.
struct TimeBar {
    Q_GADGET
    QML_VALUE_TYPE(timeBar)
    Q_PROPERTY(int gpus MEMBER gpus CONSTANT)
    Q_PROPERTY(double compute MEMBER compute CONSTANT)
    Q_PROPERTY(double communication MEMBER communication CONSTANT)
    Q_PROPERTY(bool slower MEMBER slower CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString sum MEMBER sum CONSTANT)
    Q_PROPERTY(QString speech MEMBER speech CONSTANT)

public:
    int gpus = 0;
    double compute = 0; ///< As a share of the longest bar.
    double communication = 0;
    bool slower = false;
    QString label;
    QString sum;
    QString speech;
};

/// What splitting a layer of the scenario's model costs, over the link that the user picks.
class ScalingViewModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A TensorViewModel provides it.")
    Q_PROPERTY(QStringList links READ links NOTIFY changed)
    Q_PROPERTY(int linkIndex READ linkIndex WRITE setLinkIndex NOTIFY changed)
    Q_PROPERTY(QList<shardwise::TimeBar> bars READ bars NOTIFY changed)
    Q_PROPERTY(QString subject READ subject NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)

public:
    ScalingViewModel(const Scenario& scenario, QObject* parent);

    /// One entry for each link. Empty while the scenario is incomplete.
    [[nodiscard]] const std::vector<LayerScaling>& scalings() const { return m_scalings; }

    [[nodiscard]] QStringList links() const;
    [[nodiscard]] int linkIndex() const;
    void setLinkIndex(int index);
    /// The chosen link is remembered even while the hardware lacks it.
    [[nodiscard]] Reach link() const { return m_link; }
    void setLink(Reach link);

    [[nodiscard]] QList<TimeBar> bars() const;
    /// For example "7B on A100-80GB, 4,096 tokens".
    [[nodiscard]] QString subject() const;
    [[nodiscard]] QString verdict() const;

signals:
    void changed();

private:
    void recompute();

    const Scenario& m_scenario;
    std::vector<LayerScaling> m_scalings;
    Reach m_link = Reach::FastGroup;
};

} // namespace shardwise
