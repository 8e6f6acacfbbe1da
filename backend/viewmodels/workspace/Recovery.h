#pragma once

#include "viewmodels/common/Alarm.h"
#include "viewmodels/workspace/KeptCopy.h"
#include "viewmodels/workspace/Workspace.h"

namespace shardwise {

/// Keeps a copy of unsaved work on disk until the user saves or discards it. The next launch resumes that
/// work. If another workspace replaces it, the copy is set aside.
class Recovery : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")

public:
    Recovery(Workspace& workspace, Director& director, Announcer& announcer, QObject* parent);
    ~Recovery() override;

    /// Nothing is kept until this is called.
    void keepIn(const QString& folder, std::unique_ptr<Alarm> alarm = makeTimerAlarm());
    /// Starts loading the last window's unsaved work. With `file`, the work must be based on that version.
    void goOn(const std::optional<Origin>& file = std::nullopt);
    /// The announcement about recovered work, for when the window is up. It is often empty.
    [[nodiscard]] QString greeting() const { return m_greeting; }
    [[nodiscard]] bool wentOn() const { return m_wentOn; }

    /// Brings the copy up to date and waits for that. False if there is work that could not be kept.
    Q_INVOKABLE bool keepNow();
    /// Whether a write of the copy is due or under way.
    [[nodiscard]] bool busy() const { return m_due || m_writing; }

    /// The copies of other workspaces that no window has open.
    [[nodiscard]] std::vector<KeptCopy> others() const;
    void bringBack(KeptCopy copy);

private:
    struct Snapshot {
        WorkspaceFile contents;
        KeptCopy::Note note;

        bool operator==(const Snapshot&) const = default;
    };

    void writeSoon();
    void write();
    void takeOutcome();
    void waitForWrite();
    void fail(const InputError& error);
    /// Releases the copy, which stays on disk if it is worth keeping.
    void letGo(bool open);
    void takeOver(bool resumed);

    Workspace& m_workspace;
    Director& m_director;
    Announcer& m_announcer;
    std::unique_ptr<Alarm> m_alarm; ///< Null while nothing is kept.
    QString m_folder;
    std::optional<KeptCopy> m_own;
    std::optional<KeptCopy> m_coming; ///< The copy that is being loaded.
    std::optional<Snapshot> m_written;
    QFutureWatcher<Read<void>> m_writer;
    QThreadPool m_disk;
    QString m_greeting;
    bool m_starting = false;
    bool m_wentOn = false;
    bool m_due = false;
    bool m_writing = false;
    bool m_failed = false;
};

} // namespace shardwise
