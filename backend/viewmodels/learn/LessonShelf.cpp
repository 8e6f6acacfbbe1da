#include "viewmodels/learn/LessonShelf.h"

#include "io/TextFile.h"
#include "viewmodels/learn/Progress.h"

#include <QCryptographicHash>
#include <QFutureWatcher>
#include <QtConcurrentRun>

using namespace Qt::StringLiterals;

namespace shardwise {

LessonShelf::LessonShelf(const QString& folder, const ScreenFormats& screens, Progress& progress,
                         QObject* parent)
    : QObject(parent), m_folder(folder), m_screens(screens), m_progress(progress)
{
    m_queue.setMaxThreadCount(1);
    // Queued, because the list of screens is not complete yet.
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
    if (m_builtIn.isEmpty()) {
        m_builtIn = builtInLessons(m_screens);
        for (const Lesson& lesson : std::as_const(m_builtIn))
            m_progress.migrate(lesson);
    }
    QList<Lesson> lessons = m_builtIn;
    QList<Lesson> copies = m_copies.values();
    std::ranges::sort(copies, {}, [](const Lesson& lesson) { return std::tie(lesson.id, lesson.summary); });
    for (const Lesson& lesson : std::as_const(copies)) {
        if (const auto same = std::ranges::find(lessons, lesson.id, &Lesson::key); same != lessons.end())
            *same = lesson;
        else
            lessons << lesson;
    }
    return lessons;
}

QString LessonShelf::chapterAt(qsizetype index) const
{
    if (index >= m_builtIn.size())
        return tr("Lessons from files");
    const auto reaches = [&](const QString& opener) {
        return std::ranges::find(m_builtIn, opener, &Lesson::id) - m_builtIn.begin() <= index;
    };
    return reaches(u"topology"_s)      ? tr("On real machines")
           : reaches(u"layer"_s)       ? tr("Splitting the model")
           : reaches(u"collectives"_s) ? tr("Sharing out the batch")
                                       : tr("What training costs");
}

bool LessonShelf::isCopy(const QString& key) const
{
    return std::ranges::find(m_copies, key, &Lesson::key) != m_copies.end();
}

void LessonShelf::open(const QString& path)
{
    readCopies();
    read(path, true);
}

void LessonShelf::remove(const QString& key)
{
    for (const QString& path : m_copies.keys()) {
        if (m_copies[path].key == key) {
            m_copies.remove(path);
            QFile::remove(path);
        }
    }
    emit changed();
}

void LessonShelf::read(const QString& path, bool isNew)
{
    using Reading = std::pair<Read<Lesson>, QString>;
    auto* watcher = new QFutureWatcher<Reading>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, path, isNew] {
        const auto [lesson, text] = watcher->result();
        watcher->deleteLater();
        --m_reading;
        if (!lesson) {
            emit failed(lesson.error());
            return;
        }
        m_progress.migrate(*lesson);
        if (isNew) {
            keep(*lesson, text, path);
        } else {
            m_copies.insert(path, *lesson);
            emit changed();
        }
    });
    ++m_reading;
    watcher->setFuture(QtConcurrent::run(&m_queue, [path, screens = m_screens] {
        const Read<QString> text = io::readTextFile(path, largestLesson);
        return Reading(parseLesson(text, path, screens), text.value_or(QString()));
    }));
}

void LessonShelf::keep(const Lesson& lesson, const QString& text, const QString& path)
{
    // The id is free text from the lesson's author, so it is hashed to make a safe file name.
    const QString name = lesson.namesId ? lesson.id : lesson.id + u'\n' + QFileInfo(path).fileName();
    const QString copy = m_folder.filePath(
        QString::fromLatin1(QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha1).toHex())
        + u".json"_s);
    QDir().mkpath(m_folder.path());
    const Read<void> written = io::writeFile(copy, text.toUtf8());
    // Delete older copies of this lesson under other file names, but not the file just written.
    m_copies.remove(copy);
    if (written)
        remove(lesson.key);
    m_copies.insert(copy, lesson);
    emit changed();
    emit opened(lesson);
    if (!written)
        emit failed(written.error());
}

} // namespace shardwise
