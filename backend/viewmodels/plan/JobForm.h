#pragma once

#include "viewmodels/plan/LayoutForm.h"
#include "viewmodels/plan/ScenarioSummary.h"
#include "viewmodels/scenario/Scenario.h"

namespace shardwise {

/// The inputs of a search, which the scenario keeps. Text that is refused changes nothing and sets `problem`.
class JobForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(shardwise::ScenarioSummary* facts READ facts CONSTANT)
    Q_PROPERTY(QString runSentence READ runSentence NOTIFY changed)
    Q_PROPERTY(QString departures READ departures NOTIFY changed)
    Q_PROPERTY(QVariantList fields READ fields NOTIFY changed)
    Q_PROPERTY(QStringList frameworks READ frameworks NOTIFY changed)
    Q_PROPERTY(int framework READ framework WRITE setFramework NOTIFY changed)
    Q_PROPERTY(shardwise::LayoutForm* pins READ pins CONSTANT)
    Q_PROPERTY(QString pinned READ pinned NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    JobForm(Scenario& scenario, QObject* parent);

    [[nodiscard]] ScenarioSummary* facts() { return &m_facts; }

    /// "The run is 763 steps of 262,144 tokens."
    [[nodiscard]] QString runSentence() const;
    /// What is pinned, or set in the dialog, and so would else be out of sight. Often empty.
    [[nodiscard]] QString departures() const;

    /// A field for each of the job's settings. Empty text goes back to the default.
    [[nodiscard]] QVariantList fields() const;
    [[nodiscard]] Q_INVOKABLE static int indexOf(const QString& key);
    Q_INVOKABLE void type(int field, const QString& typed);
    Q_INVOKABLE void choose(int field, int choice);

    /// "Automatic" for the usual one, each framework, and the textbook's pricing.
    [[nodiscard]] static QStringList frameworks();
    [[nodiscard]] int framework() const;
    void setFramework(int index);

    [[nodiscard]] LayoutForm* pins() { return &m_pins; }
    [[nodiscard]] QString pinned() const;
    Q_INVOKABLE void unpinAll();
    void refresh();

    [[nodiscard]] QString problem() const { return m_problem; }

signals:
    void changed();
    void refused(const QString& problem);
    /// One choice has changed another.
    void adjusted(const QString& sentence);

private:
    [[nodiscard]] const PlanInputs& inputs() const { return m_scenario.state().plan; }
    [[nodiscard]] Job job() const;
    void set(int field, std::optional<double> value);
    [[nodiscard]] QString remarkOn(const QString& key) const;
    void refuse(const QString& problem);
    void setPins(const Pins& pins);
    void take(const PlanInputs& chosen);

    Scenario& m_scenario;
    ScenarioSummary m_facts{m_scenario, this};
    LayoutForm m_pins{true, this};
    QString m_problem;
};

} // namespace shardwise
