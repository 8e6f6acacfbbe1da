#include "viewmodels/workspace/Workspace.h"

#include "io/TextFile.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "viewmodels/learn/LessonPlayer.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/shell/FilePicker.h"
#include "viewmodels/shell/Preferences.h"

#include <QFileInfo>
#include <QtConcurrentRun>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr auto suffix = "shardwise"_L1;

bool sameContent(const Scene& one, const Scene& other)
{
    return one.scenario == other.scenario && one.states == other.states;
}

} // namespace

Workspace::Workspace(Director& director, Work& work, LessonPlayer& lesson, Announcer& announcer,
                     Preferences& preferences, FilePicker* picker, QObject* parent)
    : QObject(parent),
      m_director(director),
      m_work(work),
      m_lesson(lesson),
      m_announcer(announcer),
      m_preferences(preferences),
      m_picker(picker)
{
    connect(this, &Workspace::changed, this, &Workspace::edited);
    connect(&work, &Work::changed, this, &Workspace::edited);
    connect(&m_reader, &QFutureWatcherBase::finished, this, &Workspace::takeFile);
    connect(&m_writer, &QFutureWatcherBase::finished, this, &Workspace::takeSave);
    connect(&director, &Director::contentChanged, this, [this] {
        emit edited();
        saveWhenReady();
    });
}

void Workspace::markSaved()
{
    m_saved = holdings();
}

bool Workspace::holds(const Holdings& holdings) const
{
    const auto covers = [this](const QList<Scene>& all, const QList<Scene>& some) {
        return std::ranges::all_of(some, [&](const Scene& scene) { return m_work.isAmong(scene, all); });
    };
    const QList<Scene> now = m_work.scenes();
    return m_bookmarks == holdings.bookmarks
           && (now == holdings.scenes || (covers(holdings.scenes, now) && covers(now, holdings.scenes)));
}

bool Workspace::hasUnsavedWork() const
{
    return !m_saved || !holds(*m_saved);
}

bool Workspace::modified() const
{
    return m_origin.path.isEmpty() && m_saved ? m_bookmarks != m_saved->bookmarks : hasUnsavedWork();
}

void Workspace::setDiscarded(bool discarded)
{
    m_discarded = discarded ? std::optional(holdings()) : std::nullopt;
}

bool Workspace::isWorthKeeping() const
{
    return hasUnsavedWork() && !(m_discarded && holds(*m_discarded));
}

QString Workspace::shownBookmark() const
{
    if (!has(m_current))
        return {};
    const Scene now = m_director.capture();
    return now.screen == m_bookmarks[m_current].scene.screen && m_shown && sameContent(now, *m_shown)
               ? m_bookmarks[m_current].name
               : QString();
}

QString Workspace::fileName() const
{
    return QFileInfo(m_origin.path).fileName();
}

QList<Listing> Workspace::listings() const
{
    QList<Listing> list;
    for (const auto& [name, scene, slides] : m_bookmarks) {
        const Screen& screen = m_director.screenOf(scene);
        list << Listing{.name = name,
                        .facts = text::paragraph({text::closed(screen.name()), screen.titleOf(scene)})};
    }
    return list;
}

bool Workspace::accepts(const QString& name) const
{
    const bool fine = !io::plainText(name).trimmed().isEmpty() && name.size() <= Bookmark::longestName;
    if (!fine)
        m_announcer.complain(
            tr("Give the bookmark a name of up to %1 characters.").arg(Bookmark::longestName));
    return fine;
}

void Workspace::conclude(const QString& sentence)
{
    m_history.record(m_bookmarks);
    m_announcer.dismissProblem();
    m_announcer.announce(sentence);
    emit changed();
}

bool Workspace::add(const QString& name)
{
    if (m_bookmarks.size() == WorkspaceFile::mostBookmarks) {
        m_announcer.complain(tr("A workspace holds up to %1 bookmarks.").arg(WorkspaceFile::mostBookmarks));
        return false;
    }
    if (!accepts(name.simplified()))
        return false;
    m_current = has(m_current) ? m_current + 1 : static_cast<int>(m_bookmarks.size());
    m_shown = m_director.capture();
    m_bookmarks.insert(m_current, {.name = name.simplified(), .scene = *m_shown});
    conclude(tr("Added bookmark %1: %2.").arg(text::number(m_current + 1), name.simplified()));
    return true;
}

bool Workspace::rename(int index, const QString& name)
{
    if (!has(index) || !accepts(name.simplified()))
        return false;
    m_bookmarks[index].name = name.simplified();
    conclude(tr("Renamed to %1.").arg(name.simplified()));
    return true;
}

void Workspace::remove(int index)
{
    if (!has(index))
        return;
    if (index == m_current)
        m_shown.reset();
    m_current -= index <= m_current ? 1 : 0;
    conclude(tr("Removed %1.").arg(m_bookmarks.takeAt(index).name));
}

void Workspace::move(int index, int offset)
{
    if (!has(index) || !has(index + offset))
        return;
    m_bookmarks.move(index, index + offset);
    m_current = -1;
    conclude(
        tr("%1 is now number %2.").arg(m_bookmarks[index + offset].name, text::number(index + offset + 1)));
}

void Workspace::undo()
{
    m_current = canUndo() ? -1 : m_current;
    conclude(m_history.undo() ? tr("The last change to the bookmarks is undone.")
                              : tr("There is nothing to undo."));
}

void Workspace::redo()
{
    m_current = canRedo() ? -1 : m_current;
    conclude(m_history.redo() ? tr("The change to the bookmarks is made again.")
                              : tr("There is nothing to redo."));
}

void Workspace::go(int index)
{
    if (!has(index))
        return;
    m_current = index;
    const bool setAside = m_work.lend(m_bookmarks[index].scene, Work::Borrower::Bookmark);
    // Close the lesson only after lending, or its scene would enter the user's undo history.
    m_lesson.close();
    m_shown = m_director.capture();
    emit edited();
    m_announcer.announce(text::paragraph(
        {tr("Bookmark %1 of %2: %3")
             .arg(text::number(index + 1), text::number(static_cast<double>(m_bookmarks.size())),
                  text::closed(m_bookmarks[index].name)),
         m_director.current().summary(),
         setAside ? tr("What you had made is set aside, under Ctrl+B.") : QString()}));
    emit visited();
}

QList<Listing> Workspace::recentFiles() const
{
    QList<Listing> list;
    for (const QString& path : m_preferences.recentFiles())
        list << Listing{.name = path};
    return list;
}

void Workspace::read(const QString& path, const std::optional<Resuming>& resuming)
{
    // The file to read may be the one that is still being written.
    finishSaving();
    m_reading = true;
    m_announcer.announce(tr("Reading the workspace."));
    m_reader.setFuture(QtConcurrent::run([path, resuming, screens = m_director.formats()] {
        Read<WorkspaceFile> file = readWorkspace(path, screens);
        const Origin origin = resuming ? resuming->origin : file ? Origin::of(path) : Origin();
        return Reading{.file = std::move(file), .origin = origin, .resuming = resuming};
    }));
}

void Workspace::takeFile()
{
    const auto [file, origin, resuming] = m_reader.result();
    if (!file) {
        m_announcer.complain(text::describe(file.error()));
    } else if (resuming) {
        replace(*file, origin);
        m_saved = resuming->modified ? std::nullopt : std::optional(Holdings{.bookmarks = m_bookmarks});
        conclude(tr("Your work is back. It is not saved yet."));
    } else {
        adopt(*file, origin);
    }
    m_reading = false;
    emit readEnded(file && resuming);
}

void Workspace::pickAndOpen()
{
    m_picker->pickToOpen(tr("Open a workspace"), {tr("Workspaces (*.shardwise)"), tr("All files (*)")}, this,
                         [this](const QString& path) { open(path); });
}

void Workspace::replace(const WorkspaceFile& file, const Origin& origin)
{
    finishSaving();
    emit aboutToBeReplaced();
    m_origin = origin;
    m_discarded.reset();
    m_work.load(file);
    m_history.startFrom(m_bookmarks);
    m_lesson.close();
    // If the saved scene matches a bookmark, the lecture continues from that bookmark.
    const auto shown = std::ranges::find_if(m_bookmarks, [&file](const Bookmark& bookmark) {
        return bookmark.scene.screen == file.scene.screen && sameContent(bookmark.scene, file.scene);
    });
    m_current = shown != m_bookmarks.end() ? static_cast<int>(shown - m_bookmarks.begin()) : -1;
    m_shown = m_director.capture();
    markSaved();
    emit opened();
}

void Workspace::adopt(const WorkspaceFile& file, const Origin& origin)
{
    replace(file, origin);
    m_preferences.addRecentFile(origin.path);
    conclude(tr("Opened %1, with %Ln bookmark(s).", nullptr, static_cast<int>(m_bookmarks.size()))
                 .arg(fileName()));
}

void Workspace::openLecture()
{
    replace(builtInLecture(m_director.formats()), {});
    emit changed();
}

void Workspace::startAfresh()
{
    const bool kept = isWorthKeeping();
    replace({.scene = usualScene()}, {});
    conclude(text::paragraph({tr("This is a new workspace."),
                              kept ? tr("What you had made is set aside, under Ctrl+B.") : QString()}));
}

void Workspace::save()
{
    if (m_origin.path.isEmpty() && !m_saving)
        saveAs();
    else
        saveTo({});
}

void Workspace::saveAs()
{
    m_picker->pickToSave(tr("Save the workspace"), tr("Workspaces (*.shardwise)"),
                         m_origin.path.isEmpty() ? u"%1.%2"_s.arg(tr("workspace"), suffix) : m_origin.path,
                         this, [this](const QString& path) { saveTo(path); });
}

void Workspace::saveTo(const QString& path)
{
    if (!path.isEmpty() || !m_waitingSave)
        m_waitingSave = path;
    saveWhenReady();
}

void Workspace::saveWhenReady()
{
    if (m_waitingSave && !m_saving && !m_director.isPending())
        startSaving();
}

void Workspace::startSaving()
{
    const QString path = *std::exchange(m_waitingSave, std::nullopt);
    const Origin target = path.isEmpty() ? m_origin : Origin{.path = path};
    if (target.path.isEmpty())
        return;
    const WorkspaceFile file = m_work.contentsToSave();
    m_saving = holdings();
    m_writer.setFuture(QtConcurrent::run(&m_disk, saveUnlessChanged, file, target, m_director.formats()));
}

void Workspace::takeSave()
{
    if (!m_saving || !m_writer.future().isFinished())
        return;
    const Holdings written = *std::exchange(m_saving, std::nullopt);
    const Read<std::optional<Origin>> outcome = m_writer.result();
    if (!outcome) {
        m_announcer.complain(text::describe(outcome.error()));
    } else if (!*outcome) {
        emit changedOnDisk();
    } else {
        m_origin = **outcome;
        m_saved = written;
        m_preferences.addRecentFile(m_origin.path);
        conclude(tr("Saved %1.").arg(fileName()));
        emit saved();
    }
    saveWhenReady();
}

void Workspace::finishSaving()
{
    while (saving()) {
        if (!m_saving)
            startSaving();
        m_writer.waitForFinished();
        takeSave();
    }
}

} // namespace shardwise
