#pragma once

#include "viewmodels/common/Alarm.h"
#include "viewmodels/workspace/Workspace.h"

#include <QDir>
#include <QLockFile>

namespace shardwise {

/// Keeps a copy of unsaved work while the window is open, and offers back a copy that an earlier run left
/// behind. Each run has a folder of its own, with a lock that tells other windows that it is alive.
class Recovery : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(QString offer READ offer NOTIFY offerChanged)

public:
    Recovery(Workspace& workspace, const Director& director, QObject* parent,
             std::unique_ptr<Alarm> alarm = makeTimerAlarm());
    /// An orderly end leaves no copy, unless `keepBeyondExit` was called.
    ~Recovery() override;

    /// Nothing is kept until this is called.
    void keepIn(const QString& folder);
    /// For a logout, which may end the program without asking the user.
    void keepBeyondExit();

    /// What was found, in a sentence. Empty if nothing was. A copy that is neither restored nor discarded
    /// stays for the next start.
    [[nodiscard]] QString offer() const;
    Q_INVOKABLE void restore();
    Q_INVOKABLE void discard();

signals:
    void offerChanged();

private:
    /// A run's folder, locked by this one.
    struct Copy {
        QDir folder;
        std::unique_ptr<QLockFile> lock;

        [[nodiscard]] static std::optional<Copy> claim(const QString& path);
        void remove();
        [[nodiscard]] QString workspace() const;
        [[nodiscard]] QString note() const;
        [[nodiscard]] Origin origin() const;
    };

    void write();

    Workspace& m_workspace;
    const Director& m_director;
    std::unique_ptr<Alarm> m_alarm;
    std::optional<Copy> m_own;
    std::optional<Copy> m_found;
    QFuture<void> m_writing;
    bool m_due = false;
    bool m_outlives = false;
};

} // namespace shardwise
