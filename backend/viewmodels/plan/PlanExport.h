#pragma once

#include "io/export/LaunchFolder.h"
#include "viewmodels/plan/PlanSearch.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/shell/FilePicker.h"

namespace shardwise {

/// Exports a layout as launch files or a framework's settings, or the ranking as CSV, to disk or the
/// clipboard.
class PlanExport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(QStringList targets READ targets CONSTANT)
    Q_PROPERTY(int target READ target NOTIFY changed)
    Q_PROPERTY(QString heading MEMBER m_heading NOTIFY changed)
    Q_PROPERTY(QStringList lines READ lines NOTIFY changed)
    Q_PROPERTY(QString caution MEMBER m_caution NOTIFY changed)
    Q_PROPERTY(QStringList notes MEMBER m_notes NOTIFY changed)
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    Q_PROPERTY(QString whyNoFolder READ whyNoFolder NOTIFY changed)
    Q_PROPERTY(QString question MEMBER m_question NOTIFY changed)
    Q_PROPERTY(bool seeking MEMBER m_seeking NOTIFY changed)
    Q_PROPERTY(bool hasNearest READ hasNearest NOTIFY changed)

public:
    PlanExport(Announcer& announcer, FilePicker* picker, QObject* parent);
    ~PlanExport() override;

    /// The name of each framework target, followed by CSV.
    [[nodiscard]] static QStringList targets();
    /// The target to preselect. The previous target stays if it suits the job's framework.
    [[nodiscard]] int targetFor(const CostModel& costs) const;
    [[nodiscard]] int target() const { return m_target; }
    void prepare(int target, const PlanResult& result, const Estimate& estimate,
                 const ScenarioState& scenario);
    /// Clears the export and shows `reason` in its place.
    void withhold(int target, const QString& reason);

    /// The lines to preview. A long CSV table is cut to its first rows.
    [[nodiscard]] QStringList lines() const;
    [[nodiscard]] bool hasNearest() const { return m_nearest.has_value(); }
    /// The closest layout that the framework can run, if it cannot run the open one.
    [[nodiscard]] const std::optional<Layout>& nearest() const { return m_nearest; }

    Q_INVOKABLE void copy();
    Q_INVOKABLE void save();

    /// Why no launch files can be written. Empty if they can.
    [[nodiscard]] QString whyNoFolder() const
    {
        return m_folder ? QString() : m_refusal.isEmpty() ? m_whyNoFolder : m_refusal;
    }
    /// If files would be overwritten, it writes nothing and sets `question`. `replaceFiles` confirms.
    Q_INVOKABLE void saveFolder();
    Q_INVOKABLE void replaceFiles();

signals:
    void changed();
    void delivered();

private:
    void clear(int target);
    void prepareLaunch(const CostModel& costs, const Layout& layout, const ScenarioState& scenario);
    void report(const Read<void>& written, const QString& success);

    void seekNearest(const CostModel& costs, const Layout& layout);

    Announcer& m_announcer;
    FilePicker* m_picker;
    int m_target = 0;
    QString m_heading;
    QString m_text;
    QString m_caution;
    QStringList m_notes;
    QString m_refusal;
    QString m_problem; ///< Why a file was not saved.
    std::optional<io::LaunchFolder> m_folder;
    QString m_whyNoFolder;
    QString m_folderPath;
    QString m_folderName; ///< The path for messages, starting at the folder that the user picked.
    QString m_question;
    std::optional<Layout> m_nearest;
    bool m_seeking = false; ///< Whether the search for `m_nearest` is still running.
    QFutureWatcher<std::optional<Estimate>> m_search;
};

} // namespace shardwise
