#pragma once

#include "viewmodels/common/Listing.h"
#include "viewmodels/homework/HomeworkShelf.h"
#include "viewmodels/homework/StudentList.h"
#include "viewmodels/homework/TaskRow.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace shardwise {

class Announcer;
class FilePicker;

struct MarkedAnswer {
    Q_GADGET
    QML_VALUE_TYPE(markedAnswer)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString facts MEMBER facts CONSTANT)
    Q_PROPERTY(bool earned MEMBER earned CONSTANT)
    Q_PROPERTY(QString comment MEMBER comment CONSTANT)

public:
    QString name;
    QString facts;
    bool earned = false;
    QString comment;
};

/// Marks hand-ins off the GUI thread, and shows the gradebook. Only the teacher's corrections are stored.
class Marker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Homework provides it.")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(bool hasKey READ hasKey NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(int counted READ counted NOTIFY changed)
    Q_PROPERTY(QString median READ median NOTIFY changed)
    Q_PROPERTY(QList<int> histogram READ histogram NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Listing> notCounted READ notCounted NOTIFY changed)
    Q_PROPERTY(QList<shardwise::TaskRow> questions READ questions NOTIFY changed)
    Q_PROPERTY(shardwise::StudentList* students READ students CONSTANT)

public:
    Marker(HomeworkShelf& shelf, Announcer& announcer, FilePicker* picker, QObject* parent);

    /// Hand-ins stay if they were waiting for a copy, or are for this one. Without any, it takes those of
    /// last time.
    void open(const io::Assignment& teachersCopy, const QString& path);
    /// Forgets the copy and the hand-ins.
    void clear();
    /// Without a teacher's copy, it takes the remembered one that most of the hand-ins are for.
    void add(const QStringList& paths);
    Q_INVOKABLE void pickHandIns();
    /// Reads and marks all of them again.
    void refresh() { add({}); }

    [[nodiscard]] const io::Gradebook& book() const { return m_book; }
    [[nodiscard]] QString path() const { return m_path; }
    [[nodiscard]] QString title() const { return m_book.assignment.title; }
    [[nodiscard]] bool hasKey() const { return m_book.assignment.hasKey; }
    [[nodiscard]] bool isBusy() const { return !m_pending.isEmpty(); }
    [[nodiscard]] QString summary() const;

    [[nodiscard]] int counted() const { return static_cast<int>(m_book.students.size()); }
    [[nodiscard]] QString median() const { return text::number(m_book.medianScore()); }
    /// How many students have each score, from 0.
    [[nodiscard]] QList<int> histogram() const;
    [[nodiscard]] QList<Listing> notCounted() const;
    [[nodiscard]] QList<TaskRow> questions() const;
    [[nodiscard]] StudentList* students() { return &m_students; }

    /// Each slip in a row of `questions`, with those who made it.
    [[nodiscard]] Q_INVOKABLE QList<shardwise::Listing> slipsIn(int row) const;
    /// Each question with a student's answer and its feedback. A name is used, since new marks reorder the
    /// rows.
    [[nodiscard]] Q_INVOKABLE QList<shardwise::MarkedAnswer> answersOf(const QString& student) const;
    /// Sets a mark and its comment, and saves them. Returns why it could not, or nothing.
    Q_INVOKABLE QString correct(const QString& student, int task, bool earned, const QString& comment);

    Q_INVOKABLE void saveCsv();
    Q_INVOKABLE void saveFeedback();

signals:
    void changed();

private:
    struct Outcome {
        Read<io::Gradebook> book;
        QString path;
    };

    [[nodiscard]] static Outcome marked(const QStringList& sources, io::Assignment assignment, QString path,
                                        const QList<HomeworkShelf::Place>& places);
    void show(const io::Gradebook& book);
    /// -1 if there is no such student.
    [[nodiscard]] int placeOf(const QString& student) const;

    HomeworkShelf& m_shelf;
    Announcer& m_announcer;
    FilePicker* m_picker;
    QStringList m_sources;
    QString m_path;
    io::Gradebook m_book;
    StudentList m_students{this};
    QFutureWatcher<Outcome> m_watcher;
    QStringList m_pending; ///< The sources that are being marked.
    QThreadPool m_queue;
};

} // namespace shardwise
