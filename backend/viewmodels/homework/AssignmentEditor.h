#pragma once

#include "viewmodels/common/History.h"
#include "viewmodels/common/Listing.h"
#include "viewmodels/common/Undoable.h"
#include "viewmodels/homework/HomeworkShelf.h"
#include "viewmodels/homework/TaskRow.h"

namespace shardwise {

class Announcer;
class FilePicker;

/// Edits the teacher's copy of an assignment. The draft has the file's form, but may be incomplete.
class AssignmentEditor : public QObject, public Undoable {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Homework provides it.")
    Q_PROPERTY(QList<shardwise::TaskRow> rows READ rows NOTIFY changed)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY changed)
    Q_PROPERTY(bool isOwn READ isOwn NOTIFY changed)
    Q_PROPERTY(QVariantMap fields READ fields NOTIFY changed)
    Q_PROPERTY(QStringList options READ options NOTIFY changed)
    Q_PROPERTY(int rightOption READ rightOption WRITE setRightOption NOTIFY changed)
    Q_PROPERTY(QStringList preview READ preview NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Listing> exercises READ exercises NOTIFY retranslated)
    Q_PROPERTY(QList<shardwise::Listing> puzzles READ puzzles NOTIFY retranslated)
    Q_PROPERTY(QList<int> chosenExercises READ chosenExercises NOTIFY changed)
    Q_PROPERTY(QString whyIncomplete READ whyIncomplete NOTIFY changed)
    Q_PROPERTY(bool saved READ isSaved NOTIFY changed)

public:
    AssignmentEditor(HomeworkShelf& shelf, Announcer& announcer, FilePicker* picker, QObject* parent);

    /// Starts from what is in the file at `path`, which is empty for a new one. A kept draft goes on top.
    void open(const QJsonObject& assignment, const QString& path);
    [[nodiscard]] QString summary() const;

    [[nodiscard]] QList<TaskRow> rows() const;
    /// -1 if there are no questions.
    [[nodiscard]] int current() const
    {
        return std::min(m_current, static_cast<int>(questions().size()) - 1);
    }
    void setCurrent(int current);
    Q_INVOKABLE void move(int offset);
    Q_INVOKABLE void remove();

    /// Each kind of exercise, with its topic as the facts.
    [[nodiscard]] static QList<Listing> exercises();
    [[nodiscard]] QList<int> chosenExercises() const;
    Q_INVOKABLE void toggleExercise(int exercise);
    [[nodiscard]] static QList<Listing> puzzles();
    Q_INVOKABLE void addPuzzle(int index);
    Q_INVOKABLE void pickPuzzle();
    void addPuzzleFile(const QString& path);
    Q_INVOKABLE void addOwnQuestion();

    [[nodiscard]] bool isOwn() const;
    /// The texts of the assignment and of the current question, by their keys in the file.
    [[nodiscard]] QVariantMap fields() const;
    /// Returns what is wrong with the text, or nothing. Typing on in one field is one step of undo.
    Q_INVOKABLE QString type(const QString& key, const QString& text);
    [[nodiscard]] QStringList options() const { return question()[u"options"].toVariant().toStringList(); }
    /// -1 until one is chosen.
    [[nodiscard]] int rightOption() const { return question()[u"answer"].toInt() - 1; }
    void setRightOption(int option);
    /// An exercise or a puzzle as one student might get it: what is given, what is asked, and a remark.
    [[nodiscard]] QStringList preview() const;

    /// What has to be done before it can be saved, or nothing.
    [[nodiscard]] QString whyIncomplete() const;
    [[nodiscard]] bool isSaved() const { return !m_path.isEmpty() && draft() == m_saved; }
    Q_INVOKABLE void saveTeachersCopy();
    /// These two need the teacher's copy to be saved, so that nothing is handed out that cannot be marked.
    Q_INVOKABLE void saveStudentsCopy();
    /// Returns why the name was not taken, or nothing.
    Q_INVOKABLE QString savePage(const QString& student);

    void undo() override;
    void redo() override;
    void setOnHold(bool /*onHold*/) override {}
    void forgetHistory() override {}

signals:
    void changed();
    void added();
    void retranslated();

private:
    [[nodiscard]] const QJsonObject& draft() const { return m_history.current(); }
    [[nodiscard]] QJsonArray questions() const { return draft()[u"questions"].toArray(); }
    [[nodiscard]] QJsonObject question() const { return questions().at(current()).toObject(); }
    [[nodiscard]] QJsonObject with(const QJsonArray& questions) const;
    [[nodiscard]] QJsonObject with(const QJsonObject& question) const;
    bool add(QJsonObject question);
    void follow();
    void takeCorrectionsTo(const QString& path);
    void saveForStudents(const QString& title, const QString& filter, const QString& name,
                         const QByteArray& bytes);

    HomeworkShelf& m_shelf;
    Announcer& m_announcer;
    FilePicker* m_picker;
    History<QJsonObject> m_history{[this](const QJsonObject&) { follow(); }};
    QJsonObject m_saved;
    QString m_path;
    QString m_typedKey; ///< The field of the last change, if that was typing.
    int m_current = 0;
};

} // namespace shardwise
