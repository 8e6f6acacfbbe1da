#include "viewmodels/learn/LessonShelf.h"

#include "io/TextFile.h"

#include <QCryptographicHash>
#include <QFutureWatcher>
#include <QtConcurrentRun>

using namespace Qt::StringLiterals;

namespace shardwise {

LessonShelf::LessonShelf(const QString& folder, const ScreenFormats& screens, QObject* parent)
    : QObject(parent), m_folder(folder), m_screens(screens)
{
    // The list of screens is not complete yet.
    QMetaObject::invokeMethod(this, &LessonShelf::readCopies, Qt::QueuedConnection);
}

void LessonShelf::readCopies()
{
    if (std::exchange(m_listed, true))
        return;
    for (const QFileInfo& copy : m_folder.entryInfoList({u"*.json"_s}, QDir::Files))
        read(copy.filePath(), false);
}

QList<Lesson> LessonShelf::all()
{
    readCopies();
    if (m_builtIn.isEmpty())
        m_builtIn = builtInLessons(m_screens);
    QList<Lesson> lessons = m_builtIn;
    for (const Lesson& lesson : std::as_const(m_copies)) {
        if (const auto same = std::ranges::find(lessons, lesson.id, &Lesson::id); same != lessons.end())
            *same = lesson;
        else
            lessons << lesson;
    }
    return lessons;
}

bool LessonShelf::isCopy(const QString& id) const
{
    return m_copies.contains(id);
}

void LessonShelf::open(const QString& path)
{
    read(path, true);
}

void LessonShelf::remove(const QString& id)
{
    m_copies.remove(id);
    QFile::remove(copyOf(id));
    emit changed();
}

QString LessonShelf::copyOf(const QString& id) const
{
    // An id is the teacher's text, and so no file name.
    const QByteArray digest = QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha1);
    return m_folder.filePath(QString::fromLatin1(digest.toHex()) + u".json"_s);
}

void LessonShelf::read(const QString& path, bool isNew)
{
    using Reading = std::pair<Read<Lesson>, QString>;
    auto* watcher = new QFutureWatcher<Reading>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, isNew] {
        const auto [lesson, text] = watcher->result();
        watcher->deleteLater();
        --m_reading;
        if (!lesson) {
            emit failed(lesson.error());
        } else if (isNew) {
            keep(*lesson, text);
        } else if (!isCopy(lesson->id)) {
            m_copies.insert(lesson->id, *lesson);
            emit changed();
        }
    });
    ++m_reading;
    watcher->setFuture(QtConcurrent::run([path, screens = m_screens] {
        const Read<QString> text = io::readTextFile(path, largestLesson);
        return Reading(parseLesson(text, path, screens), text.value_or(QString()));
    }));
}

void LessonShelf::keep(const Lesson& lesson, const QString& text)
{
    m_copies.insert(lesson.id, lesson);
    emit changed();
    emit opened(lesson);
    QDir().mkpath(m_folder.path());
    if (const Read<void> written = io::writeFile(copyOf(lesson.id), text.toUtf8()); !written)
        emit failed(written.error());
}

} // namespace shardwise
