#pragma once

#include "viewmodels/plan/CalibrationForm.h"
#include "viewmodels/plan/PlanPage.h"
#include "viewmodels/plan/ScenarioSummary.h"
#include "viewmodels/run/RunForm.h"
#include "viewmodels/run/RunLooks.h"
#include "viewmodels/run/RunOpener.h"
#include "viewmodels/screen/ScreenEntry.h"

namespace shardwise {

/// The user's own run on Plan: why it failed, what to change, and what was read.
class RunPage : public QObject, public PlanPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(shardwise::RunOpener* opener READ opener CONSTANT)
    Q_PROPERTY(shardwise::Scenario* scenario READ scenario CONSTANT)
    Q_PROPERTY(shardwise::ScenarioSummary* facts READ facts CONSTANT)
    Q_PROPERTY(shardwise::Form* form READ form CONSTANT)
    Q_PROPERTY(QString files READ files NOTIFY changed)
    Q_PROPERTY(shardwise::RunAnswer answer READ answer NOTIFY changed)
    Q_PROPERTY(shardwise::LayoutDetail detail READ detail NOTIFY changed)
    Q_PROPERTY(QList<shardwise::FixRow> fixes READ fixes NOTIFY changed)
    Q_PROPERTY(QList<shardwise::ReadRow> read READ read NOTIFY changed)
    Q_PROPERTY(bool serves READ serves NOTIFY changed)
    Q_PROPERTY(int tried READ tried NOTIFY changed)

public:
    RunPage(const ScreenContext& context, CalibrationForm& calibration, QObject* parent);

    [[nodiscard]] RunOpener* opener() { return &m_opener; }
    /// The run's own model and GPUs, for the sheets that choose them.
    [[nodiscard]] Scenario* scenario() { return &m_own; }
    [[nodiscard]] ScenarioSummary* facts() { return &m_facts; }
    [[nodiscard]] RunForm* form() { return &m_form; }

    /// Names the files. Empty while no run is open.
    [[nodiscard]] QString files() const;
    [[nodiscard]] const RunAnswer& answer() const { return m_answer; }
    [[nodiscard]] const LayoutDetail& detail() const { return m_detail; }
    [[nodiscard]] QList<FixRow> fixes() const { return m_fixes; }
    [[nodiscard]] QList<ReadRow> read() const { return m_read; }
    [[nodiscard]] bool serves() const { return m_server.has_value(); }
    /// The fix that is being tried, or -1.
    [[nodiscard]] int tried() const { return m_tried; }

    /// Shows the run as the fix would leave it, or as it is again if that fix is being tried.
    Q_INVOKABLE void tryFix(int index);
    Q_INVOKABLE void copyFix(int index);
    /// Makes what is shown the scenario's job, and searches all its layouts.
    Q_INVOKABLE void plan();
    Q_INVOKABLE void startCalibration();
    Q_INVOKABLE void show();
    Q_INVOKABLE void close();

    [[nodiscard]] QString brief() const override;
    [[nodiscard]] QString summary() const override;
    [[nodiscard]] QString slide(const QString& /*part*/) const override { return QStringLiteral("OwnRun"); }
    [[nodiscard]] bool isBusy() const override { return m_opener.busy(); }
    void setShown(bool /*shown*/) override {}
    void evaluate() override { m_announcer.announce(summary()); }
    void reset() override { tryFix(m_tried); }
    void retranslate() override;

signals:
    void changed();
    /// There is a new answer to announce.
    void answered();

private:
    void follow();
    void check();
    void refresh();
    void showTraining();
    void showServer();
    void mirror(const io::Reading& run, const Hardware* hardware);
    void change(const std::function<void(OwnRun&)>& edit);
    void takeChoices();

    Scenario& m_scenario;
    Announcer& m_announcer;
    CalibrationForm& m_calibration;
    RunOpener m_opener;
    Scenario m_own{this};
    ScenarioSummary m_facts{m_own, this};
    RunForm m_form{this};
    std::optional<OwnRun> m_run;
    std::vector<Calibration> m_calibrations;
    std::optional<io::RunCheck> m_check; ///< An open run has this or `m_server`.
    std::optional<io::ServerCheck> m_server;
    ScenarioState m_mirrored; ///< What `m_own` holds unless the user has just changed it.
    QString m_refusal;
    int m_tried = -1;
    RunAnswer m_answer;
    LayoutDetail m_detail;
    QList<FixRow> m_fixes;
    QList<ReadRow> m_read;
};

} // namespace shardwise
