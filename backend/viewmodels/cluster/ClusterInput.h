#pragma once

#include "viewmodels/common/Alarm.h"
#include "viewmodels/common/Listing.h"
#include "viewmodels/scenario/Scenario.h"
#include "viewmodels/shell/FilePicker.h"

#include <QFutureWatcher>

namespace shardwise {

/// Parses the paste box and the opened files into the scenario's cluster, off the GUI thread. Invalid text
/// stays in the box to be corrected, and the scenario keeps the last valid cluster.
class ClusterInput : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY textChanged)
    Q_PROPERTY(QStringList fileNames READ fileNames NOTIFY sourcesChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY sourcesChanged)
    Q_PROPERTY(bool busy READ busy NOTIFY busyChanged)
    Q_PROPERTY(QList<shardwise::Listing> presets READ presets NOTIFY sourcesChanged)

public:
    ClusterInput(Scenario& scenario, QObject* parent);

    [[nodiscard]] QString text() const { return m_text; }
    [[nodiscard]] QStringList fileNames() const;
    [[nodiscard]] QString problem() const;
    [[nodiscard]] bool busy() const { return m_busy; }
    [[nodiscard]] static QList<Listing> presets();

    /// The text is parsed once the typing pauses.
    void setText(const QString& text);

    /// The contents of the box and the files, or nothing if the scenario's cluster was read from them.
    [[nodiscard]] std::optional<io::ClusterTexts> draft() const;
    void restore(const std::optional<io::ClusterTexts>& draft);

    /// Adds these files to those already open.
    void openFiles(const QStringList& paths);
    Q_INVOKABLE void openUrls(const QList<QUrl>& urls);
    Q_INVOKABLE void pickFile(shardwise::FilePicker* picker);

    /// Takes the clipboard as a file if it is too long for the box to stay quick. Returns whether it did.
    Q_INVOKABLE bool takeLongClipboard();

    /// These two replace the whole cluster, including the values that the user typed.
    Q_INVOKABLE void choosePreset(const QString& name);
    Q_INVOKABLE void clear();

    void retranslate();

signals:
    void textChanged();
    void busyChanged();
    void sourcesChanged();
    /// `gpusChanged` is true if the new cluster changed the GPU count or type.
    void finished(bool gpusChanged);

private:
    using Texts = QList<io::NamedText>;

    struct Outcome {
        Texts files;
        Read<io::ClusterInputs> whole;
        std::optional<InputError> refusal; ///< Why the last rejected addition was rejected.
    };
    using Addition = std::function<Read<Texts>()>;

    /// Parses the box and the files, including any files that `more` loads.
    void read(Addition more = {});
    [[nodiscard]] static Outcome readAll(const QString& pasted, Texts files,
                                         const QList<Addition>& additions);
    void takeOutcome();
    /// Shows the text behind the scenario's cluster, in place of whatever was being typed or read.
    void adoptScenario();
    void startOver(const ScenarioState& state);
    void setBusy(bool busy);

    Scenario& m_scenario;
    QString m_text;
    Texts m_files;
    QList<Addition> m_additions;   ///< Additions that no finished read has included yet.
    io::ClusterInputs m_published; ///< Tells our own changes from an undo or a slide.
    std::optional<InputError> m_problem;
    bool m_busy = false;
    bool m_typing = false;    ///< True while a read waits for the typing to pause.
    bool m_restoring = false; ///< The user did not ask for this read, so it is not announced.
    std::unique_ptr<Alarm> m_pause = makeTimerAlarm();
    QFutureWatcher<Outcome> m_watcher;
};

} // namespace shardwise
