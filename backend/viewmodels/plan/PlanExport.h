#pragma once

#include "viewmodels/plan/PlanSearch.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/shell/FilePicker.h"

namespace shardwise {

/// A layout as a framework's settings, or the ranking as CSV, on its way to the clipboard or a file.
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
    Q_PROPERTY(bool seeking MEMBER m_seeking NOTIFY changed)
    Q_PROPERTY(bool hasNearest READ hasNearest NOTIFY changed)

public:
    PlanExport(Announcer& announcer, FilePicker* picker, QObject* parent);
    ~PlanExport() override;

    /// Each framework, and then the table.
    [[nodiscard]] static QStringList targets();
    [[nodiscard]] int target() const { return m_target; }
    void prepare(int target, const PlanResult& result, const Estimate& estimate, double tokenBudget);
    /// Offers nothing, for the reason given.
    void withhold(int target, const QString& reason);

    /// The text, or of a long table the start.
    [[nodiscard]] QStringList lines() const;
    [[nodiscard]] bool hasNearest() const { return m_nearest.has_value(); }
    /// What the framework could run in place of a layout that it refused.
    [[nodiscard]] const std::optional<Layout>& nearest() const { return m_nearest; }

    Q_INVOKABLE void copy();
    Q_INVOKABLE void save();

signals:
    void changed();
    void delivered();

private:
    void clear(int target);
    void refuse(const InputError& refusal);
    void seekNearest(const InputError& refusal, const CostModel& costs, const Layout& layout);

    Announcer& m_announcer;
    FilePicker* m_picker;
    int m_target = 0;
    QString m_heading;
    QString m_text;
    QString m_caution;
    QStringList m_notes;
    QString m_refusal;
    QString m_problem; ///< Why a file was not saved.
    std::optional<Layout> m_nearest;
    bool m_seeking = false; ///< Whether the search for it is still running.
    QFutureWatcher<InputError> m_search;
};

} // namespace shardwise
