#pragma once

#include "viewmodels/common/Alarm.h"
#include "viewmodels/common/Listing.h"
#include "viewmodels/scenario/Scenario.h"
#include "viewmodels/shell/FilePicker.h"

#include <QFutureWatcher>

namespace shardwise {

/// The paste box and the opened files, read off the GUI thread into the scenario's cluster.
/// Text that is refused stays to be corrected, and the last good cluster stays too.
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

    /// Reads it once the typing pauses.
    void setText(const QString& text);

    /// What the box and the files hold, unless that is the scenario's cluster.
    [[nodiscard]] std::optional<io::ClusterTexts> draft() const;
    void restore(const std::optional<io::ClusterTexts>& draft);

    /// Adds to what is there.
    void openFiles(const QStringList& paths);
    Q_INVOKABLE void openUrls(const QList<QUrl>& urls);
    Q_INVOKABLE void pickFile(shardwise::FilePicker* picker);

    /// Takes the clipboard as a file if it is too long for the box to stay quick. Returns whether it did.
    Q_INVOKABLE bool takeLongClipboard();

    /// Both replace everything, typed values included.
    Q_INVOKABLE void choosePreset(const QString& name);
    Q_INVOKABLE void clear();

    void retranslate();

signals:
    void textChanged();
    void busyChanged();
    void sourcesChanged();
    /// `gpusChanged` if the cluster has set another GPU count or type.
    void finished(bool gpusChanged);

private:
    using Texts = QList<io::NamedText>;

    struct Outcome {
        Texts files;
        Read<io::ClusterInputs> whole;
        std::optional<InputError> refusal; ///< Of the last addition that was not taken.
    };
    using Addition = std::function<Read<Texts>()>;

    /// Reads the box and the files, to which `more` adds.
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
    QList<Addition> m_additions; ///< Those that no read has finished yet.
    io::ClusterInputs
        m_published; ///< Tells its own changes to the scenario from those of an undo or a bookmark.
    std::optional<InputError> m_problem;
    bool m_busy = false;
    bool m_typing = false;    ///< Whether a read is still to start.
    bool m_restoring = false; ///< Nobody asked for this read, so nothing is said of it.
    std::unique_ptr<Alarm> m_pause = makeTimerAlarm();
    QFutureWatcher<Outcome> m_watcher;
};

} // namespace shardwise
