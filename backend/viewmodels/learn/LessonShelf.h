#pragma once

#include "scenes/learn/LessonFile.h"

#include <QDir>
#include <QObject>

namespace shardwise {

/// The lessons that ship, and a copy of each that was opened from a file, so that it stays in the list.
/// A teacher's are read off the GUI thread, and replace any with their id.
class LessonShelf : public QObject {
    Q_OBJECT

public:
    LessonShelf(const QString& folder, const ScreenFormats& screens, QObject* parent);

    [[nodiscard]] QList<Lesson> all();
    [[nodiscard]] bool isCopy(const QString& id) const;
    [[nodiscard]] bool isReading() const { return m_reading > 0; }

    void open(const QString& path);
    void remove(const QString& id);
    /// A teacher's lessons stay as they were read.
    void retranslate() { m_builtIn.clear(); }

signals:
    void changed();
    void opened(const shardwise::Lesson& lesson);
    void failed(const shardwise::InputError& error);

private:
    [[nodiscard]] QString copyOf(const QString& id) const;
    void readCopies();
    void read(const QString& path, bool isNew);
    void keep(const Lesson& lesson, const QString& text);

    QDir m_folder;
    const ScreenFormats& m_screens;
    QList<Lesson> m_builtIn; ///< Read when they are first asked for.
    QMap<QString, Lesson> m_copies;
    bool m_listed = false;
    int m_reading = 0;
};

} // namespace shardwise
