#include "viewmodels/workspace/Recovery.h"

#include "viewmodels/screen/Director.h"

#include <QDateTime>
#include <QLocale>
#include <QSettings>
#include <QUuid>
#include <QtConcurrentRun>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace shardwise {

std::optional<Recovery::Copy> Recovery::Copy::claim(const QString& path)
{
    Copy copy{.folder = path, .lock = std::make_unique<QLockFile>(path + u"/lock"_s)};
    // Only the end of its process makes a lock stale, and not its age.
    copy.lock->setStaleLockTime(0);
    return QDir().mkpath(path) && copy.lock->tryLock(0) ? std::optional(std::move(copy)) : std::nullopt;
}

void Recovery::Copy::remove()
{
    QFile::remove(workspace());
    lock->unlock();
    folder.removeRecursively();
}

QString Recovery::Copy::workspace() const
{
    return folder.filePath(u"unsaved.shardwise"_s);
}

QString Recovery::Copy::note() const
{
    return folder.filePath(u"origin.conf"_s);
}

Origin Recovery::Copy::origin() const
{
    const QSettings stored(note(), QSettings::IniFormat);
    return {.path = stored.value("path").toString(), .digest = stored.value("digest").toByteArray()};
}

Recovery::Recovery(Workspace& workspace, const Director& director, QObject* parent,
                   std::unique_ptr<Alarm> alarm)
    : QObject(parent), m_workspace(workspace), m_director(director), m_alarm(std::move(alarm))
{
    connect(&workspace, &Workspace::edited, this, [this] {
        if (m_own && !std::exchange(m_due, true))
            m_alarm->set(1s, [this] { write(); });
    });
    connect(&workspace, &Workspace::resumed, this, [this] {
        write();
        m_writing.waitForFinished();
        if (m_own && QFileInfo::exists(m_own->workspace()))
            discard();
    });
}

Recovery::~Recovery()
{
    m_writing.waitForFinished();
    if (m_own && !m_outlives)
        m_own->remove();
}

void Recovery::keepIn(const QString& folder)
{
    for (const QFileInfo& run : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        std::optional<Copy> copy = Copy::claim(run.filePath());
        if (copy && !QFileInfo::exists(copy->workspace()))
            copy->remove();
        else if (!m_found)
            m_found = std::move(copy);
    }
    m_own = Copy::claim(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128)));
    emit offerChanged();
}

void Recovery::keepBeyondExit()
{
    m_outlives = true;
    write();
    m_writing.waitForFinished();
}

void Recovery::write()
{
    m_due = false;
    if (!m_own)
        return;
    m_writing.waitForFinished();
    if (!m_workspace.hasUnsavedWork()) {
        QFile::remove(m_own->workspace());
        return;
    }
    m_writing = QtConcurrent::run([contents = m_workspace.contents(), origin = m_workspace.origin(),
                                   screens = m_director.formats(), &own = *m_own] {
        QSettings note(own.note(), QSettings::IniFormat);
        note.setValue("path", origin.path);
        note.setValue("digest", origin.digest);
        note.sync();
        // After a failure the copy before stays whole, and the next change tries again.
        std::ignore = writeWorkspace(contents, own.workspace(), screens);
    });
}

QString Recovery::offer() const
{
    if (!m_found)
        return {};
    const QString time =
        QLocale().toString(QFileInfo(m_found->workspace()).lastModified(), QLocale::ShortFormat);
    const QString name = QFileInfo(m_found->origin().path).fileName();
    return name.isEmpty() ? tr("Shardwise closed with unsaved work, which you last changed on %1.").arg(time)
                          : tr("Shardwise closed with unsaved changes to %1, which you last changed on %2.")
                                .arg(name, time);
}

void Recovery::restore()
{
    if (m_found)
        m_workspace.resume(m_found->workspace(), m_found->origin());
}

void Recovery::discard()
{
    if (m_found)
        std::exchange(m_found, std::nullopt)->remove();
    emit offerChanged();
}

} // namespace shardwise
