#pragma once

#include "viewmodels/plan/LayoutForm.h"
#include "viewmodels/plan/ScenarioSummary.h"
#include "viewmodels/scenario/Scenario.h"

namespace shardwise {

/// The inputs of a search, which the scenario keeps.
class JobForm : public shardwise::Form {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(shardwise::ScenarioSummary* facts READ facts CONSTANT)
    Q_PROPERTY(QString runSentence READ runSentence NOTIFY changed)
    Q_PROPERTY(QString departures READ departures NOTIFY changed)

    Q_PROPERTY(shardwise::Form* pins READ pins CONSTANT)
    Q_PROPERTY(QString pinned READ pinned NOTIFY changed)

public:
    JobForm(Scenario& scenario, QObject* parent);

    [[nodiscard]] ScenarioSummary* facts() { return &m_facts; }

    /// "The run is 763 steps of 262,144 tokens."
    [[nodiscard]] QString runSentence() const;
    /// Lists the pins and the dialog's settings that differ from their defaults. It is often empty.
    [[nodiscard]] QString departures() const;

    /// An unset field shows its effective default.
    [[nodiscard]] QList<FormField> fields() const override;

    [[nodiscard]] LayoutForm* pins() { return &m_pins; }
    [[nodiscard]] QString pinned() const;
    Q_INVOKABLE void unpinAll();
    void refresh();

signals:

    /// Changing one setting forced a change to another, which `sentence` describes.
    void adjusted(const QString& sentence);

private:
    [[nodiscard]] const PlanInputs& inputs() const { return m_scenario.state().plan; }
    [[nodiscard]] bool compares() const { return m_scenario.state().pages.shown == PlanPages::Page::Compare; }
    [[nodiscard]] Job job() const;
    void apply(const Edit& edit) override;
    [[nodiscard]] QString remarkOn(const QString& key) const;

    void setPins(const Pins& pins);
    void take(const PlanInputs& chosen);

    Scenario& m_scenario;
    ScenarioSummary m_facts{m_scenario, this};
    LayoutForm m_pins{true, this};
};

} // namespace shardwise
