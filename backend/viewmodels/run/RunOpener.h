#pragma once

#include "viewmodels/scenario/Scenario.h"

#include <QFutureWatcher>

namespace shardwise {

/// Reads a user's files off the GUI thread, and puts what they say of the run into the scenario.
/// They join the open run, unless they are evidently of another.
class RunOpener : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    RunOpener(Scenario& scenario, FilePicker* picker, QObject* parent);

    [[nodiscard]] bool busy() const { return m_busy; }
    [[nodiscard]] QString problem() const { return m_problem; }
    Q_INVOKABLE void dismissProblem();

    void openFiles(const QStringList& paths);
    /// A model's config.json, or its folder, is opened as the scenario's model unless a run is shown.
    Q_INVOKABLE void drop(const QList<QUrl>& urls);
    Q_INVOKABLE void paste(const QString& text);
    Q_INVOKABLE void pickFiles();
    Q_INVOKABLE void pickFolder();

signals:
    void changed();
    void refused(const QString& problem);
    void opened();

private:
    void read(const std::function<Read<io::RunFiles>()>& reader);
    void take(const Read<io::RunFiles>& read);

    Scenario& m_scenario;
    FilePicker* m_picker;
    /// The open run's files before they were pared, which a further file may need. They are never stored.
    io::RunFiles m_whole;
    io::RunFiles m_pared;
    QList<std::function<Read<io::RunFiles>()>>
        m_waiting; ///< What was added while an earlier file was being read.
    bool m_busy = false;
    QString m_problem;
    QFutureWatcher<Read<io::RunFiles>> m_reading;
};

} // namespace shardwise
