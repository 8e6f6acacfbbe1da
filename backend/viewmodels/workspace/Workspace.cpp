#include "viewmodels/workspace/Workspace.h"

#include "io/TextFile.h"
#include "text/ErrorText.h"
#include "text/Format.h"
#include "viewmodels/common/Listing.h"
#include "viewmodels/learn/LessonPlayer.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/shell/FilePicker.h"
#include "viewmodels/shell/Preferences.h"

#include <QCryptographicHash>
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

/// Empty for a file that is gone.
QByteArray digestOf(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

} // namespace

Workspace::Workspace(Director& director, LessonPlayer& lesson, Announcer& announcer, Preferences& preferences,
                     FilePicker* picker, QObject* parent)
    : QObject(parent),
      m_director(director),
      m_lesson(lesson),
      m_announcer(announcer),
      m_preferences(preferences),
      m_picker(picker)
{
    connect(this, &Workspace::changed, this, &Workspace::edited);
    connect(&lesson, &LessonPlayer::activeChanged, this, &Workspace::edited);
    connect(&m_reader, &QFutureWatcherBase::finished, this, &Workspace::takeFile);
    connect(&director, &Director::contentChanged, this, [this] {
        emit edited();
        if (!m_waitingSave.isEmpty() && !m_director.isPending())
            saveTo(std::exchange(m_waitingSave, {}));
    });
}

WorkspaceFile Workspace::contents() const
{
    return {.scene = m_lesson.ownScene(), .bookmarks = m_bookmarks};
}

void Workspace::markSaved()
{
    m_saved = contents();
    m_visited = m_saved->scene;
}

bool Workspace::hasUnsavedWork() const
{
    const Scene now = m_lesson.ownScene();
    return !m_saved || m_bookmarks != m_saved->bookmarks
           || (!sameContent(now, m_saved->scene) && !sameContent(now, m_visited));
}

bool Workspace::modified() const
{
    return m_origin.path.isEmpty() && m_saved ? m_bookmarks != m_saved->bookmarks : hasUnsavedWork();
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

QVariantList Workspace::listings() const
{
    QVariantList list;
    for (const auto& [name, scene, slides] : m_bookmarks) {
        const Screen& screen = m_director.screenOf(scene);
        list << QVariant::fromValue(Listing{
            .name = name, .facts = text::paragraph({text::closed(screen.name()), screen.titleOf(scene)})});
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
    m_director.show(m_bookmarks[index].scene);
    // Only now, or the lesson's scene would become the user's to undo.
    m_lesson.close();
    m_shown = m_visited = m_director.capture();
    emit edited();
    m_announcer.announce(text::paragraph(
        {tr("Bookmark %1 of %2: %3")
             .arg(text::number(index + 1), text::number(static_cast<double>(m_bookmarks.size())),
                  text::closed(m_bookmarks[index].name)),
         m_director.current().summary()}));
    emit visited();
}

QVariantList Workspace::recentFiles() const
{
    QVariantList list;
    for (const QString& path : m_preferences.recentFiles())
        list << QVariant::fromValue(Listing{.name = path});
    return list;
}

void Workspace::read(const QString& path, const std::optional<Origin>& resuming)
{
    m_reading = true;
    m_announcer.announce(tr("Reading the workspace."));
    m_reader.setFuture(QtConcurrent::run([path, resuming, screens = m_director.formats()] {
        return Reading{.file = readWorkspace(path, screens), .path = path, .resuming = resuming};
    }));
}

void Workspace::takeFile()
{
    const auto [file, path, resuming] = m_reader.result();
    if (!file) {
        m_announcer.complain(text::describe(file.error()));
    } else if (resuming) {
        show(*file);
        m_origin = *resuming;
        m_saved.reset();
        emit opened();
        conclude(tr("Your work is back. It is not saved yet."));
        emit resumed();
    } else {
        adopt(*file, path);
    }
    m_reading = false;
}

void Workspace::pickAndOpen()
{
    m_picker->pickToOpen(tr("Open a workspace"), {tr("Workspaces (*.shardwise)"), tr("All files (*)")}, this,
                         [this](const QString& path) { open(path); });
}

void Workspace::show(const WorkspaceFile& file)
{
    m_bookmarks = file.bookmarks;
    m_history.startFrom(m_bookmarks);
    m_director.show(file.scene);
    m_lesson.close();
    // A lecture that was saved on one of its bookmarks goes on from there.
    const auto shown = std::ranges::find_if(m_bookmarks, [&file](const Bookmark& bookmark) {
        return bookmark.scene.screen == file.scene.screen && sameContent(bookmark.scene, file.scene);
    });
    m_current = shown != m_bookmarks.end() ? static_cast<int>(shown - m_bookmarks.begin()) : -1;
    m_shown = m_director.capture();
}

void Workspace::adopt(const WorkspaceFile& file, const QString& path)
{
    show(file);
    settleOn(path);
    emit opened();
    conclude(tr("Opened %1, with %Ln bookmark(s).", nullptr, static_cast<int>(m_bookmarks.size()))
                 .arg(fileName()));
}

void Workspace::openLecture()
{
    show(builtInLecture(m_director.formats()));
    m_origin = {};
    markSaved();
    emit opened();
    emit changed();
}

void Workspace::save()
{
    if (m_origin.path.isEmpty())
        saveAs();
    else if (const QByteArray digest = digestOf(m_origin.path);
             !digest.isEmpty() && digest != m_origin.digest)
        emit changedOnDisk();
    else
        saveOnceRead(m_origin.path);
}

void Workspace::saveOnceRead(const QString& path)
{
    if (m_director.isPending())
        m_waitingSave = path;
    else
        saveTo(path);
}

void Workspace::saveAs()
{
    m_picker->pickToSave(tr("Save the workspace"), tr("Workspaces (*.shardwise)"),
                         m_origin.path.isEmpty() ? u"%1.%2"_s.arg(tr("workspace"), suffix) : m_origin.path,
                         this, [this](const QString& path) { saveOnceRead(path); });
}

bool Workspace::saveTo(const QString& path)
{
    if (const Read<void> written = writeWorkspace(contents(), path, m_director.formats()); !written) {
        m_announcer.complain(text::describe(written.error()));
        return false;
    }
    settleOn(path);
    conclude(tr("Saved %1.").arg(fileName()));
    emit saved();
    return true;
}

void Workspace::settleOn(const QString& path)
{
    m_origin.path = QFileInfo(path).absoluteFilePath();
    markSaved();
    m_origin.digest = digestOf(m_origin.path);
    m_preferences.addRecentFile(m_origin.path);
}

} // namespace shardwise
