#pragma once

#include "scenes/WorkspaceFile.h"
#include "viewmodels/common/History.h"

#include <QFutureWatcher>
#include <QObject>
#include <QUrl>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

class Announcer;
class Director;
class FilePicker;
class LessonPlayer;
class Preferences;

/// The file that a workspace belongs to, as it was when it was last opened or saved.
struct Origin {
    QString path; ///< Empty until it has been saved.
    QByteArray digest;
};

/// The bookmarks, and the file that keeps them with the scenario.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed)
    Q_PROPERTY(bool modified READ modified NOTIFY edited)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(QVariantList bookmarks READ listings NOTIFY changed)
    Q_PROPERTY(int current READ current NOTIFY edited)
    Q_PROPERTY(QVariantList recentFiles READ recentFiles NOTIFY changed)

public:
    Workspace(Director& director, LessonPlayer& lesson, Announcer& announcer, Preferences& preferences,
              FilePicker* picker, QObject* parent);

    /// What a save would write.
    [[nodiscard]] WorkspaceFile contents() const;
    [[nodiscard]] const Origin& origin() const { return m_origin; }
    /// Takes things as they stand for what is saved.
    void markSaved();

    /// Empty until it has been saved.
    [[nodiscard]] QString fileName() const;
    /// Whether anything is shown or bookmarked that is in no file. Looking at another screen, step or
    /// bookmark changes nothing.
    [[nodiscard]] bool hasUnsavedWork() const;
    /// The same, but that without a file only bookmarks count: trying things out leaves nothing to ask about.
    [[nodiscard]] bool modified() const;

    [[nodiscard]] const QList<Bookmark>& bookmarks() const { return m_bookmarks; }
    [[nodiscard]] QVariantList listings() const;
    /// The bookmark that was last shown, or -1.
    [[nodiscard]] int current() const { return m_current; }
    /// Its name, while the screens still show it at some step.
    [[nodiscard]] QString shownBookmark() const;

    /// These return false, after saying why, for a name that is refused. A new one follows the current one.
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

    /// These read off the GUI thread. A file that is refused changes nothing. None asks about unsaved work.
    Q_INVOKABLE void open(const QString& path) { read(path, std::nullopt); }
    Q_INVOKABLE void openUrl(const QUrl& file) { open(file.toString(QUrl::PreferLocalFile)); }
    Q_INVOKABLE void pickAndOpen();
    void adopt(const WorkspaceFile& file, const QString& path);
    /// It belongs to no file until it is saved.
    void openLecture();
    /// Opens a copy of unsaved work, which then belongs to `origin` again.
    void resume(const QString& copy, const Origin& origin) { read(copy, origin); }
    [[nodiscard]] bool reading() const { return m_reading; }

    /// If another program has changed the file since it was opened or saved, it only signals that.
    Q_INVOKABLE void save();
    Q_INVOKABLE void overwrite() { saveOnceRead(m_origin.path); }
    Q_INVOKABLE void saveAs();
    bool saveTo(const QString& path);

signals:
    void changed();
    /// What `contents` gives may have changed.
    void edited();
    void opened();
    /// A bookmark has been put on the screens.
    void visited();
    void resumed();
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
    void read(const QString& path, const std::optional<Origin>& resuming);
    void takeFile();
    void show(const WorkspaceFile& file);

    struct Reading {
        Read<WorkspaceFile> file;
        QString path;
        std::optional<Origin> resuming;
    };

    Director& m_director;
    LessonPlayer& m_lesson;
    Announcer& m_announcer;
    Preferences& m_preferences;
    FilePicker* m_picker;
    Origin m_origin;
    QList<Bookmark> m_bookmarks;
    std::optional<WorkspaceFile> m_saved; ///< Nothing for work that was recovered.
    Scene m_visited;                      ///< What the last save or visit to a bookmark left on the screens.
    std::optional<Scene> m_shown;         ///< The scene of the current bookmark, as the screens show it.
    QFutureWatcher<Reading> m_reader;
    bool m_reading = false;
    QString m_waitingSave;
    int m_current = -1;
    History<QList<Bookmark>> m_history{[this](const QList<Bookmark>& bookmarks) { m_bookmarks = bookmarks; }};
};

} // namespace shardwise
