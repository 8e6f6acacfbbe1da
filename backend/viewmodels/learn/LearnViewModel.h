#pragma once

#include "viewmodels/learn/LessonPlayer.h"
#include "viewmodels/learn/SelfCheck.h"

namespace shardwise {

/// A lesson as the Learn screen lists it.
struct LessonEntry {
    Q_GADGET
    QML_VALUE_TYPE(lessonEntry)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary CONSTANT)
    Q_PROPERTY(QString status MEMBER status CONSTANT)
    Q_PROPERTY(bool finished MEMBER finished CONSTANT)

public:
    QString title;
    QString summary;
    QString status;
    bool finished = false;
};

/// The Learn screen: the lessons, the self-check, the glossary and the student's progress.
class LearnViewModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(QVariantList lessons READ lessons NOTIFY changed)
    Q_PROPERTY(QVariantList skills READ skills NOTIFY changed)
    Q_PROPERTY(QVariantList glossary READ glossary CONSTANT)
    Q_PROPERTY(shardwise::SelfCheck* selfCheck READ selfCheck CONSTANT)

public:
    LearnViewModel(LessonPlayer& player, Progress& progress, Announcer& announcer, FilePicker* picker,
                   QObject* parent);

    [[nodiscard]] QVariantList lessons() const;
    /// Listings of each skill and how it has gone.
    [[nodiscard]] QVariantList skills() const;
    [[nodiscard]] static QVariantList glossary();
    [[nodiscard]] SelfCheck* selfCheck() { return &m_selfCheck; }

    Q_INVOKABLE void startLesson(int index);
    /// Reads a teacher's file afresh, lists it and starts it.
    Q_INVOKABLE bool openLesson(const QString& path);
    Q_INVOKABLE void openUrl(const QUrl& file) { openLesson(file.toLocalFile()); }
    Q_INVOKABLE void pickLesson();
    Q_INVOKABLE void clearProgress();
    /// Keeps a teacher's lessons as they were read, and goes on with the lesson that was running.
    void takeOver(const LearnViewModel& before);

signals:
    void changed();

private:
    void enlist(const Lesson& lesson);

    LessonPlayer& m_player;
    Progress& m_progress;
    Announcer& m_announcer;
    FilePicker* m_picker;
    QList<Lesson> m_lessons = io::builtInLessons();
    QList<Lesson> m_opened;
    SelfCheck m_selfCheck{m_progress, m_announcer, m_picker, this};
};

} // namespace shardwise
