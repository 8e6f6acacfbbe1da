#pragma once

#include "scenes/learn/LessonFile.h"

#include <QDir>
#include <QObject>
#include <QThreadPool>

namespace shardwise {

class Progress;

/// The built-in lessons, and a stored copy of each lesson opened from a file, so that it stays in the list.
/// Files are read off the GUI thread. A file that declares an id replaces any lesson with that id. Lessons
/// that only share a title both stay, unless their files have the same name.
class LessonShelf : public QObject {
    Q_OBJECT

public:
    LessonShelf(const QString& folder, const ScreenFormats& screens, Progress& progress, QObject* parent);

    [[nodiscard]] QList<Lesson> all();
    /// The part of the course that the lesson at this place of `all` belongs to.
    [[nodiscard]] QString chapterAt(qsizetype index) const;
    [[nodiscard]] bool isCopy(const QString& key) const;
    [[nodiscard]] bool isReading() const { return m_reading > 0; }

    void open(const QString& path);
    void remove(const QString& key);
    /// Only built-in lessons are translated. Those from files stay as they were read.
    void retranslate() { m_builtIn.clear(); }

signals:
    void changed();
    void opened(const shardwise::Lesson& lesson);
    void failed(const shardwise::InputError& error);

private:
    void readCopies();
    void read(const QString& path, bool isNew);
    void keep(const Lesson& lesson, const QString& text, const QString& path);

    QDir m_folder;
    const ScreenFormats& m_screens;
    Progress& m_progress;
    QList<Lesson> m_builtIn;        ///< Loaded on first use.
    QMap<QString, Lesson> m_copies; ///< Keyed by the path of the copy.
    QThreadPool m_queue; ///< It has one thread, so stored copies are listed before a newly opened lesson.
    bool m_listed = false;
    int m_reading = 0;
};

} // namespace shardwise
