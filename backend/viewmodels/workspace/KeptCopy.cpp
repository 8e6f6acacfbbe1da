#include "viewmodels/workspace/KeptCopy.h"

#include <QSettings>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace shardwise {

KeptCopy::KeptCopy(const QString& path)
    : m_folder(path), m_lock(std::make_unique<QLockFile>(path + u"/lock"_s))
{
    // A lock becomes stale only when its process ends, never by age.
    m_lock->setStaleLockTime(0);
}

std::optional<KeptCopy> KeptCopy::claim(const QString& path)
{
    KeptCopy copy(path);
    return copy.m_lock->tryLock(0) ? std::optional(std::move(copy)) : std::nullopt;
}

std::optional<KeptCopy> KeptCopy::makeIn(const QString& folder)
{
    const QString path = QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128));
    // Only the owner may read the folder, because a pasted topology can contain private host names.
    return QDir().mkpath(folder) && QDir().mkdir(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)
               ? claim(path)
               : std::nullopt;
}

std::vector<KeptCopy> KeptCopy::claimAllIn(const QString& folder)
{
    std::vector<KeptCopy> copies;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        std::optional<KeptCopy> copy = claim(entry.filePath());
        if (copy && QFileInfo::exists(copy->workspace()))
            copies.push_back(std::move(*copy));
        else if (copy)
            copy->remove();
    }
    std::ranges::sort(copies, std::greater(), &KeptCopy::time);
    return copies;
}

QString KeptCopy::workspace() const
{
    return m_folder.filePath(u"unsaved.shardwise"_s);
}

QString KeptCopy::notePath() const
{
    return m_folder.filePath(u"origin.conf"_s);
}

QDateTime KeptCopy::time() const
{
    return QFileInfo(workspace()).lastModified();
}

KeptCopy::Note KeptCopy::note() const
{
    const QSettings stored(notePath(), QSettings::IniFormat);
    return {
        .origin = {.path = stored.value("path").toString(), .digest = stored.value("digest").toByteArray()},
        .title = stored.value("title").toString(),
        .modified = stored.value("modified", true).toBool(),
        .open = stored.value("open", true).toBool()};
}

void KeptCopy::setNote(const Note& note) const
{
    QSettings stored(notePath(), QSettings::IniFormat);
    stored.setValue("path", note.origin.path);
    stored.setValue("digest", note.origin.digest);
    stored.setValue("title", note.title);
    stored.setValue("modified", note.modified);
    stored.setValue("open", note.open);
}

void KeptCopy::remove()
{
    QFile::remove(workspace());
    m_lock->unlock();
    m_folder.removeRecursively();
}

} // namespace shardwise
