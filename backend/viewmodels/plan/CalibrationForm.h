#pragma once

#include "viewmodels/scenario/Scenario.h"
#include "viewmodels/shell/Announcer.h"

namespace shardwise {

/// Takes what the user measured of one layout, and lists the measurements that the scenario keeps.
class CalibrationForm : public shardwise::Form {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(QString subject READ subject NOTIFY changed)
    Q_PROPERTY(QStringList kept READ kept NOTIFY changed)

public:
    CalibrationForm(Scenario& scenario, Announcer& announcer, QObject* parent);

    void start(const CostModel& costs, const Layout& layout, const Measurement& measured = {});

    /// Names the layout that has to have been measured.
    [[nodiscard]] QString subject() const;
    [[nodiscard]] QList<FormField> fields() const override;
    [[nodiscard]] QStringList kept() const;

    /// Returns false and sets `problem` if the measurement is refused.
    Q_INVOKABLE bool keep();
    Q_INVOKABLE void remove(int index);

private:
    struct Typed {
        std::optional<Seconds> step;
        std::optional<double> peakGibibytes;
    };

    [[nodiscard]] io::SettingTable tableOf(Typed& typed) const;
    [[nodiscard]] QString refusalOf(Implausible fault) const;
    void apply(const Edit& edit) override;

    Scenario& m_scenario;
    Announcer& m_announcer;
    std::optional<CostModel> m_costs;
    Estimate m_estimate;
    Typed m_typed;
};

} // namespace shardwise
