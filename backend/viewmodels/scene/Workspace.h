#pragma once

#include "io/scene/WorkspaceFile.h"
#include "viewmodels/History.h"

#include <QObject>
#include <QUrl>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

class Session;

/// The bookmarks, and the file that keeps them with the scenario.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed)
    Q_PROPERTY(bool modified READ modified NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(QVariantList bookmarks READ listings NOTIFY changed)
    Q_PROPERTY(QVariantList recentFiles READ recentFiles NOTIFY changed)

public:
    explicit Workspace(Session& session);

    /// Empty until it has been saved.
    [[nodiscard]] QString fileName() const;
    /// Whether the bookmarks are other than those in the file.
    [[nodiscard]] bool modified() const { return m_bookmarks != m_saved; }

    [[nodiscard]] const QList<Bookmark>& bookmarks() const { return m_bookmarks; }
    [[nodiscard]] QVariantList listings() const;
    /// The bookmark that was last shown, or -1.
    [[nodiscard]] int current() const { return m_current; }

    /// These return false, after saying why, for a name that is refused.
    Q_INVOKABLE bool add(const QString& name);
    Q_INVOKABLE bool rename(int index, const QString& name);
    Q_INVOKABLE void remove(int index);
    Q_INVOKABLE void move(int index, int offset);
    Q_INVOKABLE void go(int index);

    /// Of changes to the bookmarks.
    [[nodiscard]] bool canUndo() const { return m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_history.canRedo(); }
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

    /// Listings of a path and nothing else, the latest first.
    [[nodiscard]] QVariantList recentFiles() const;

    /// A file that is refused changes nothing. None of these asks about unsaved bookmarks.
    Q_INVOKABLE bool open(const QString& path);
    Q_INVOKABLE void openUrl(const QUrl& file) { open(file.toLocalFile()); }
    Q_INVOKABLE void pickAndOpen();
    void adopt(const WorkspaceFile& file, const QString& path);
    void takeOver(const Workspace& before);

    /// If another program has changed the file since it was opened or saved, it only signals that.
    Q_INVOKABLE void save();
    Q_INVOKABLE void overwrite() { saveOnceRead(m_path); }
    Q_INVOKABLE void saveAs();
    bool saveTo(const QString& path);

signals:
    void changed();
    void opened();
    void saved();
    void changedOnDisk();

private:
    [[nodiscard]] bool has(int index) const { return index >= 0 && index < m_bookmarks.size(); }
    [[nodiscard]] bool accepts(const QString& name) const;
    /// Records a change to the bookmarks, if there was one, and says what was done.
    void conclude(const QString& sentence);
    /// Waits for a paste that is still being typed or read.
    void saveOnceRead(const QString& path);
    void settleOn(const QString& path);

    Session& m_session;
    QString m_path;
    QList<Bookmark> m_bookmarks;
    QList<Bookmark> m_saved;
    QByteArray m_digest; ///< Of the file as it was then.
    int m_current = -1;
    History<QList<Bookmark>> m_history{[this](const QList<Bookmark>& bookmarks) { m_bookmarks = bookmarks; }};
};

} // namespace shardwise
