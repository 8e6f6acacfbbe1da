#pragma once

#include "io/homework/HandIn.h"

class QSettings;

namespace shardwise {

/// Homework under way, kept beside the preferences. Clearing progress leaves it alone. It is a stored format:
/// see docs/homework.md.
class HomeworkShelf {
public:
    /// Where a teacher's copy is. The copy itself is not kept, since others may use the computer.
    struct Place {
        QString key;
        QString title;
        QString path;
    };

    explicit HomeworkShelf(QSettings& settings) : m_settings(settings) {}

    [[nodiscard]] QList<io::Assignment> studentsCopies() const;
    void keep(const io::Assignment& studentsCopy);
    /// Who worked on it last.
    [[nodiscard]] QString studentOf(const io::Assignment& assignment) const;
    void setStudent(const io::Assignment& assignment, const QString& student);
    /// Drops the assignment with all its answers.
    void discard(const io::Assignment& assignment);

    /// The student's answers, with the time of their last hand-in unless they have changed one since.
    [[nodiscard]] io::HandIn workOn(const io::Assignment& assignment, const QString& student) const;
    [[nodiscard]] bool wasHandedIn(const io::Assignment& assignment, const QString& student) const;
    void markHandedIn(const io::Assignment& assignment, const io::HandIn& handIn);
    /// Names one student's answer to one task.
    [[nodiscard]] static QString slotOf(const io::Assignment& assignment, const QString& student,
                                        const io::Task& task);
    /// Does nothing if the assignment is not kept.
    void setAnswer(const QString& slot, const io::GivenAnswer& answer);

    /// Assignments with changes that the teacher has not saved.
    [[nodiscard]] QList<QJsonObject> drafts() const;
    void keepDraft(const QJsonObject& draft);
    void discardDraft(const QJsonObject& draft);

    [[nodiscard]] QList<Place> teachersCopies() const;
    void remember(const io::Assignment& teachersCopy, const QString& path);
    void forget(const Place& place);
    /// The files and folders that were marked against a teacher's copy, and still exist.
    [[nodiscard]] QStringList handInsOf(const io::Assignment& teachersCopy) const;
    void rememberHandIns(const io::Assignment& teachersCopy, const QStringList& paths);

private:
    [[nodiscard]] QStringList groupsIn(const QString& group) const;
    [[nodiscard]] QJsonObject objectAt(const QString& key) const;
    void store(const QString& key, const QString& value);

    QSettings& m_settings;
};

} // namespace shardwise
