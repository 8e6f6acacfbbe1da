#pragma once

#include "viewmodels/common/History.h"
#include "viewmodels/common/Listing.h"
#include "viewmodels/workspace/Work.h"
#include "viewmodels/workspace/WorkspaceDisk.h"

#include <QFutureWatcher>
#include <QList>
#include <QObject>
#include <QThreadPool>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

class Announcer;
class Director;
class FilePicker;
class LessonPlayer;
class Preferences;

/// The deck, and the file that keeps it with the scenario.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed)
    Q_PROPERTY(bool modified READ modified NOTIFY edited)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Listing> slides READ listings NOTIFY changed)
    Q_PROPERTY(int current READ current NOTIFY edited)
    Q_PROPERTY(QList<shardwise::Listing> recentFiles READ recentFiles NOTIFY changed)

public:
    Workspace(Director& director, Work& work, LessonPlayer& lesson, Announcer& announcer,
              Preferences& preferences, FilePicker* picker, QObject* parent);

    [[nodiscard]] WorkspaceFile contents() const { return m_work.contents(); }
    [[nodiscard]] const Origin& origin() const { return m_origin; }
    /// Treats the current contents as saved.
    void markSaved();

    /// Empty until it has been saved.
    [[nodiscard]] QString fileName() const;
    /// Whether it holds anything that is in no file. Looking at another screen, step, question or slide
    /// changes nothing.
    [[nodiscard]] bool hasUnsavedWork() const;
    /// Like `hasUnsavedWork`, but without a file only slides count, since Recovery keeps the rest.
    [[nodiscard]] bool modified() const;
    /// Marks the unsaved work to be dropped when the workspace is replaced or closed. A later edit undoes
    /// that.
    Q_INVOKABLE void setDiscarded(bool discarded);
    /// Whether there is unsaved work that the user has not discarded.
    [[nodiscard]] bool isWorthKeeping() const;

    [[nodiscard]] const Deck& deck() const { return m_deck; }
    [[nodiscard]] QList<Listing> listings() const;
    /// The slide that was last shown or chosen, or -1.
    [[nodiscard]] int current() const { return m_current; }
    /// Whether the screens still show the current slide's scene, at any step.
    [[nodiscard]] bool showsCurrent() const;

    /// A slide of just the step that the screens show.
    [[nodiscard]] Slide slideOfScreen(const QString& title) const;
    /// Adds a slide of the screens after the current one. `figure` names one of the screen's frames. This and
    /// `insert` announce why they refuse a slide, and then return false.
    Q_INVOKABLE bool add(const QString& title, const QString& figure = {});
    bool insert(const Slide& slide);
    /// With `amends`, the change is undone together with the last.
    void change(const Deck& deck, int current, const QString& sentence, bool amends = false);

    /// Makes a slide the current one. `reach` also puts a figure's scene on the screens, and returns whether
    /// that set any work aside. `go` announces it too.
    void choose(int index);
    bool reach(int index);
    Q_INVOKABLE void go(int index);

    /// Undo and redo here cover only changes to the slides.
    [[nodiscard]] bool canUndo() const { return m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_history.canRedo(); }
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

    /// Each row has a path as its name. The newest comes first.
    [[nodiscard]] QList<Listing> recentFiles() const;

    /// These read off the GUI thread. A file that is refused changes nothing. None asks about unsaved work.
    Q_INVOKABLE void open(const QString& path) { read(path, std::nullopt); }
    Q_INVOKABLE void openUrl(const QUrl& file) { open(file.toString(QUrl::PreferLocalFile)); }
    Q_INVOKABLE void pickAndOpen();
    void adopt(const WorkspaceFile& file, const Origin& origin);
    /// These create a workspace that has no file until it is saved.
    /// Returns whether it has set earlier work aside.
    bool openLecture();
    Q_INVOKABLE void startAfresh();
    /// Opens a copy of unsaved work, which then belongs to `origin` again.
    void resume(const QString& copy, const Origin& origin, bool modified)
    {
        read(copy, Resuming{origin, modified});
    }
    [[nodiscard]] bool reading() const { return m_reading; }

    /// These write off the GUI thread. If another program has changed the file since it was opened or saved,
    /// `save` writes nothing and emits `changedOnDisk`.
    Q_INVOKABLE void save();
    Q_INVOKABLE void overwrite() { saveTo(m_origin.path); }
    Q_INVOKABLE void saveAs();
    void saveTo(const QString& path);
    [[nodiscard]] bool saving() const { return m_saving || m_waitingSave; }
    /// Waits for every save that has been asked for.
    void finishSaving();

signals:
    void changed();
    /// What `contents` gives may have changed.
    void edited();
    void aboutToBeReplaced();
    void opened();
    /// The user has gone to a slide.
    void visited();
    /// A read has ended. `resumed` is true if it restored a copy of unsaved work.
    void readEnded(bool resumed);
    void saved();
    void changedOnDisk();

private:
    struct Holdings {
        Deck deck;
        QList<Scene> scenes;
    };
    struct Resuming {
        Origin origin;
        bool modified = true;
    };
    struct Reading {
        Read<WorkspaceFile> file;
        Origin origin;
        std::optional<Resuming> resuming;
    };

    /// Records a change to the slides, if there was one, and says what was done.
    void conclude(const QString& sentence);
    void read(const QString& path, const std::optional<Resuming>& resuming);
    void takeFile();
    void replace(const WorkspaceFile& file, const Origin& origin);
    /// Starts the save that is waiting, unless one is under way or a paste is still being read.
    void saveWhenReady();
    void startSaving();
    void takeSave();
    [[nodiscard]] Holdings holdings() const { return {m_deck, m_work.scenes()}; }
    [[nodiscard]] bool holds(const Holdings& holdings) const;

    Director& m_director;
    Work& m_work;
    LessonPlayer& m_lesson;
    Announcer& m_announcer;
    Preferences& m_preferences;
    FilePicker* m_picker;
    Origin m_origin;
    Deck& m_deck = m_work.deck();
    std::optional<Holdings> m_saved; ///< Empty after modified work was restored from a copy.
    std::optional<Holdings> m_discarded;
    std::optional<Holdings> m_saving;
    std::optional<QString> m_waitingSave; ///< The path to save to. An empty path means the current file.
    std::optional<Scene> m_shown;         ///< The scene of the current slide, as the screens show it.
    QFutureWatcher<Reading> m_reader;
    QFutureWatcher<Read<std::optional<Origin>>> m_writer;
    QThreadPool m_disk; ///< A separate pool, so that no search holds up a save.
    bool m_reading = false;
    int m_current = -1;
    History<Deck> m_history{[this](const Deck& deck) { m_deck = deck; }};
};

} // namespace shardwise
