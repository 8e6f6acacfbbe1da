#pragma once

#include "viewmodels/cluster/NodeMap.h"
#include "viewmodels/homework/HomeworkShelf.h"
#include "viewmodels/homework/TaskRow.h"

namespace shardwise {

class Announcer;
class FilePicker;

/// A student's work on an assignment. Each answer is kept as it is typed, and none is marked.
class StudentDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Homework provides it.")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString instructions READ instructions NOTIFY changed)
    Q_PROPERTY(QString student READ student NOTIFY changed)
    Q_PROPERTY(bool begun READ begun NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(QList<shardwise::TaskRow> rows READ rows NOTIFY changed)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY posed)
    Q_PROPERTY(QString heading READ heading NOTIFY posed)
    Q_PROPERTY(QString questionSpeech READ questionSpeech NOTIFY posed)
    Q_PROPERTY(QString given READ given NOTIFY posed)
    Q_PROPERTY(QString prompt READ prompt NOTIFY posed)
    Q_PROPERTY(QStringList options READ options NOTIFY posed)
    Q_PROPERTY(QString unit READ unit NOTIFY posed)
    Q_PROPERTY(bool isPuzzle READ isPuzzle NOTIFY posed)
    Q_PROPERTY(shardwise::NodeMap* node READ node CONSTANT)
    Q_PROPERTY(int chosen READ chosen NOTIFY changed)
    Q_PROPERTY(QString typed READ typed NOTIFY changed)
    Q_PROPERTY(QString outcome READ outcome NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    StudentDesk(HomeworkShelf& shelf, Announcer& announcer, FilePicker* picker, QObject* parent);

    /// It asks for the name each time, since a computer may be shared.
    void open(const io::Assignment& studentsCopy);
    /// Goes on from a hand-in that was made elsewhere. It fills only the questions that have no answer here.
    void goOnFrom(const io::Assignment& studentsCopy, const io::HandIn& handIn);
    /// Reads the answers again, and words the question again.
    void refresh();
    [[nodiscard]] QString summary() const;

    [[nodiscard]] QString title() const { return m_assignment.title; }
    [[nodiscard]] QString instructions() const { return m_assignment.instructions; }
    /// Before the work has begun, it is the name that was given last.
    [[nodiscard]] QString student() const { return m_work.student; }
    [[nodiscard]] bool begun() const { return m_begun; }
    /// Returns why the name was not taken, or nothing.
    Q_INVOKABLE QString begin(const QString& student);
    Q_INVOKABLE void changeStudent() { open(io::Assignment(m_assignment)); }

    [[nodiscard]] QString status() const { return statusOf(m_shelf, m_assignment, m_work); }
    /// How many questions have an answer, and whether they are handed in.
    [[nodiscard]] static QString statusOf(const HomeworkShelf& shelf, const io::Assignment& assignment,
                                          const io::HandIn& work);
    [[nodiscard]] QList<TaskRow> rows() const;
    [[nodiscard]] int current() const { return m_current; }
    void setCurrent(int current);

    [[nodiscard]] QString heading() const;
    [[nodiscard]] QString given() const { return m_question.given; }
    [[nodiscard]] QString prompt() const { return m_question.prompt; }
    [[nodiscard]] QStringList options() const { return m_question.options; }
    [[nodiscard]] QString unit() const { return m_question.unit; }
    [[nodiscard]] bool isPuzzle() const { return task().puzzle() != nullptr; }
    [[nodiscard]] NodeMap* node() { return &m_node; }
    /// The heading and the whole question.
    [[nodiscard]] QString questionSpeech() const;
    Q_INVOKABLE void sayQuestion();

    [[nodiscard]] int chosen() const { return answer().option; }
    /// For a puzzle, it is the program.
    [[nodiscard]] QString typed() const { return answer().text; }
    /// Why the typed answer cannot be read as a number. It never tells whether a number is right.
    [[nodiscard]] QString problem() const;
    /// What typed arithmetic comes to. Empty for a plain number.
    [[nodiscard]] QString outcome() const;
    Q_INVOKABLE void choose(int option) { keep({.option = option}); }
    Q_INVOKABLE void type(const QString& text);
    Q_INVOKABLE void openPuzzle();

    /// Names the questions that lack an answer that can be read. Empty if there are none.
    [[nodiscard]] Q_INVOKABLE QString gaps() const;
    Q_INVOKABLE void handIn();
    void handInAs(const QString& path);

signals:
    void changed();
    void posed();
    void puzzleWanted(const shardwise::io::Puzzle& puzzle, const QString& program);

private:
    [[nodiscard]] io::Task task() const { return m_assignment.tasks.value(m_current); }
    [[nodiscard]] io::GivenAnswer answer() const { return m_work.answers.value(task().id); }

    void keep(const io::GivenAnswer& answer);

    HomeworkShelf& m_shelf;
    Announcer& m_announcer;
    FilePicker* m_picker;
    io::Assignment m_assignment;
    io::HandIn m_work;
    text::Question m_question;
    NodeMap m_node{this};
    int m_current = 0;
    bool m_begun = false;
};

} // namespace shardwise
