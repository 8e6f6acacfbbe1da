#include "viewmodels/homework/AssignmentEditor.h"

#include "io/Causes.h"
#include "io/TextFile.h"
#include "io/homework/Corrections.h"
#include "io/homework/HomeworkPages.h"
#include "text/learn/ExerciseText.h"
#include "text/learn/HomeworkText.h"
#include "viewmodels/homework/DraftFields.h"
#include "viewmodels/shell/FilePicker.h"
#include "viewmodels/shell/Saving.h"

#include <QFileInfo>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

bool isOwnQuestion(const QJsonObject& question)
{
    return !question.isEmpty() && !question.contains(u"exercise") && !question.contains(u"puzzle");
}

io::Task taskOf(const QJsonObject& question)
{
    io::JsonFields fields(question, {});
    return io::readTask(fields, true);
}

TaskRow rowOf(const QJsonObject& question)
{
    const io::Task task = taskOf(question);
    if (const auto* kind = std::get_if<ExerciseKind>(&task.content))
        return {.title = task.title(), .facts = text::subjectName(subjectOf(*kind))};
    if (const io::Puzzle* puzzle = task.puzzle())
        return {.title = task.title(),
                .facts = puzzle->isBuiltIn() ? AssignmentEditor::tr("Its solution is public")
                                             : AssignmentEditor::tr("Your own puzzle")};
    const QString lack = whatIsLacking(question);
    return {.title = task.title().isEmpty() ? AssignmentEditor::tr("New question") : task.title(),
            .facts = lack.isEmpty() ? AssignmentEditor::tr("Your own question") : lack};
}

} // namespace

AssignmentEditor::AssignmentEditor(HomeworkShelf& shelf, Announcer& announcer, FilePicker* picker,
                                   QObject* parent)
    : QObject(parent), m_shelf(shelf), m_announcer(announcer), m_picker(picker)
{
}

void AssignmentEditor::open(const QJsonObject& assignment, const QString& path)
{
    m_saved = assignment;
    m_path = path;
    m_current = 0;
    m_typedKey.clear();
    m_history.startFrom(assignment);
    for (const QJsonObject& kept : m_shelf.drafts()) {
        // Undo leads back to the saved file. Where there is none, it must not lead to a blank page.
        if (kept[u"id"] == assignment[u"id"] && path.isEmpty())
            m_history.startFrom(kept);
        else if (kept[u"id"] == assignment[u"id"])
            m_history.record(kept);
    }
    emit changed();
}

void AssignmentEditor::follow()
{
    m_typedKey.clear();
    if (draft() == m_saved)
        m_shelf.discardDraft(draft());
    else
        m_shelf.keepDraft(draft());
    emit changed();
}

QString AssignmentEditor::summary() const
{
    return text::paragraph({tr("Set homework."),
                            tr("It has %Ln question(s).", nullptr, static_cast<int>(questions().size())),
                            isSaved() ? tr("Your copy is saved.") : whyIncomplete()});
}

QList<TaskRow> AssignmentEditor::rows() const
{
    QList<TaskRow> all;
    for (const QJsonValue each : questions()) {
        all << rowOf(each.toObject());
        all.last().number = static_cast<int>(all.size());
    }
    return all;
}

void AssignmentEditor::setCurrent(int current)
{
    if (current == m_current || current < 0)
        return;
    m_current = current;
    m_typedKey.clear();
    emit changed();
}

QJsonObject AssignmentEditor::with(const QJsonArray& questions) const
{
    QJsonObject other = draft();
    other[u"questions"] = questions;
    return other;
}

QJsonObject AssignmentEditor::with(const QJsonObject& question) const
{
    QJsonArray all = questions();
    all.replace(current(), question);
    return with(all);
}

void AssignmentEditor::move(int offset)
{
    QJsonArray all = questions();
    const int from = current();
    if (from < 0 || from + offset < 0 || from + offset >= all.size()) {
        m_announcer.mention(offset < 0 ? tr("This is the first.") : tr("This is the last."));
        return;
    }
    m_current = from + offset;
    all.insert(m_current, all.takeAt(from));
    m_history.record(with(all));
    m_announcer.announce(tr("It is now question %1.").arg(m_current + 1));
}

void AssignmentEditor::remove()
{
    if (current() < 0)
        return;
    QJsonArray all = questions();
    const QString title = rowOf(all.takeAt(current()).toObject()).title;
    m_history.record(with(all));
    m_announcer.announce(tr("Removed “%1”. Undo brings it back.").arg(title));
}

bool AssignmentEditor::add(QJsonObject question)
{
    // An exercise that is taken out and put back keeps its answers and its numbers.
    question.insert(u"id", question.value(u"exercise").toString(io::freshId()));
    const QJsonObject longer = with(questions() << question);
    if (questions().size() >= io::Assignment::mostTasks) {
        m_announcer.complain(
            tr("An assignment can have at most %1 questions.").arg(io::Assignment::mostTasks));
        return false;
    }
    m_announcer.dismissProblem();
    m_current = static_cast<int>(questions().size());
    m_history.record(longer);
    return true;
}

QList<Listing> AssignmentEditor::exercises()
{
    const io::Words<ExerciseKind> words = io::exerciseWords();
    QList<Listing> all;
    for (int index = 0; index < words.keys().size(); ++index)
        all << Listing{text::kindTitle(words.at(index)), text::subjectName(subjectOf(words.at(index)))};
    return all;
}

QList<int> AssignmentEditor::chosenExercises() const
{
    const QStringList keys = io::exerciseWords().keys();
    QList<int> chosen;
    for (const QJsonValue each : questions())
        chosen << static_cast<int>(keys.indexOf(each[u"exercise"].toString()));
    return chosen;
}

void AssignmentEditor::toggleExercise(int exercise)
{
    QJsonArray all = questions();
    if (const qsizetype place = chosenExercises().indexOf(exercise); place >= 0) {
        all.removeAt(place);
        m_history.record(with(all));
    } else {
        add({{u"exercise"_s, io::exerciseWords().keys().value(exercise)}});
    }
}

QList<Listing> AssignmentEditor::puzzles()
{
    QList<Listing> all;
    for (const io::Puzzle& puzzle : io::builtInPuzzles())
        all << Listing{.name = puzzle.title};
    return all;
}

void AssignmentEditor::addPuzzle(int index)
{
    if (const io::Puzzle puzzle = io::builtInPuzzles().value(index); add({{u"puzzle"_s, puzzle.stored}}))
        m_announcer.announce(tr("“%1” is question %2.").arg(puzzle.title, text::number(current() + 1)));
}

void AssignmentEditor::pickPuzzle()
{
    m_picker->pickToOpen(tr("Open a puzzle"), {tr("Puzzles (*.json)"), tr("All files (*)")}, this,
                         [this](const QString& path) { addPuzzleFile(path); });
}

void AssignmentEditor::addPuzzleFile(const QString& path)
{
    const Read<io::Puzzle> puzzle = io::readPuzzleFile(path);
    if (!puzzle)
        m_announcer.complain(text::describe(puzzle.error()));
    else if (add({{u"puzzle"_s, puzzle->stored}}))
        m_announcer.announce(tr("“%1” is question %2.").arg(puzzle->title, text::number(current() + 1)));
}

void AssignmentEditor::addOwnQuestion()
{
    if (add({}))
        emit added();
}

bool AssignmentEditor::isOwn() const
{
    return isOwnQuestion(question());
}

QVariantMap AssignmentEditor::fields() const
{
    QVariantMap all = draftFieldsOf(question());
    all.insert(u"title"_s, draft()[u"title"].toString());
    all.insert(u"instructions"_s, draft()[u"instructions"].toString());
    return all;
}

QString AssignmentEditor::type(const QString& key, const QString& text)
{
    const bool ofWhole = key == u"title" || key == u"instructions";
    if (!ofWhole && !isOwn())
        return {};
    QJsonObject edited = ofWhole ? draft() : question();
    QString problem = setDraftField(edited, key, text);
    if (const QJsonObject other = ofWhole ? edited : with(edited); other != draft()) {
        if (m_typedKey == key)
            m_history.amend(other);
        else
            m_history.record(other);
        m_typedKey = key;
    }
    return problem;
}

void AssignmentEditor::setRightOption(int option)
{
    QJsonObject edited = question();
    edited[u"answer"] = option + 1;
    if (option >= 0 && option < options().size())
        m_history.record(with(edited));
}

QStringList AssignmentEditor::preview() const
{
    if (current() < 0 || isOwn())
        return {};
    const io::Task task = taskOf(question());
    const auto [asked, node] = io::pose({.id = draft()[u"id"].toString()}, task, {});
    if (const io::Puzzle* puzzle = task.puzzle())
        return {asked.given, asked.prompt,
                puzzle->isBuiltIn()
                    ? tr("Anyone can see this puzzle's solution in Build. For marks that count, "
                         "write a puzzle of your own.")
                    : tr("The students' copy has neither its hints nor its solution.")};
    return {asked.given, asked.prompt,
            text::paragraph({node ? tr("Each student gets a link matrix of their own.")
                                  : tr("Each student gets numbers of their own."),
                             node ? QString() : asked.working})};
}

QString AssignmentEditor::whyIncomplete() const
{
    if (!draft().contains(u"title"))
        return tr("Give the assignment a title.");
    if (questions().isEmpty())
        return tr("Add a question.");
    for (int number = 1; const QJsonValue each : questions()) {
        if (const QString lack = isOwnQuestion(each.toObject()) ? whatIsLacking(each.toObject()) : QString();
            !lack.isEmpty())
            return tr("Question %1: %2").arg(text::number(number), lack);
        ++number;
    }
    return {};
}

void AssignmentEditor::saveTeachersCopy()
{
    const QByteArray bytes = QJsonDocument(draft()).toJson();
    const Read<io::Assignment> assignment =
        static_cast<Bytes>(bytes.size()) > io::Assignment::largestFile
            ? refuse(tr("The assignment"), io::cause::tooLarge(io::Assignment::largestFile))
            : io::readAssignment(draft(), tr("The assignment"));
    m_announcer.complain(assignment ? QString() : text::describe(assignment.error()));
    if (!assignment)
        return;
    m_picker->pickToSave(tr("Save your copy, with the answers"), tr("Assignments (*.json)"),
                         io::fileStem({assignment->title, tr("teacher")}) + u".json"_s, this,
                         [this, bytes, whole = *assignment](const QString& path) {
                             if (!saveAndSay(m_announcer, path, bytes))
                                 return;
                             takeCorrectionsTo(path);
                             m_saved = whole.stored;
                             m_path = path;
                             m_shelf.remember(whole, path);
                             follow();
                         });
}

void AssignmentEditor::takeCorrectionsTo(const QString& path)
{
    if (m_path.isEmpty() || QFileInfo(path) == QFileInfo(m_path))
        return;
    if (const Read<void> copied = io::copyCorrections(m_path, path); !copied)
        m_announcer.complain(text::describe(copied.error()));
}

void AssignmentEditor::saveStudentsCopy()
{
    if (const Read<io::Assignment> assignment = io::readAssignment(m_saved, m_path); assignment && isSaved())
        saveForStudents(tr("Save the students' copy"), tr("Assignments (*.json)"),
                        io::fileStem({assignment->title}) + u".json"_s,
                        QJsonDocument(io::studentsCopy(*assignment)).toJson());
}

QString AssignmentEditor::savePage(const QString& student)
{
    const Read<QString> name = io::readStudentName(student);
    if (!name)
        return text::describe(name.error());
    if (const Read<io::Assignment> assignment = io::readAssignment(m_saved, m_path); assignment && isSaved())
        saveForStudents(tr("Save a page for one student"), tr("Web pages (*.html)"),
                        io::fileStem({assignment->title, tr("for"), *name}) + u".html"_s,
                        io::formPage(*assignment, *name));
    return {};
}

void AssignmentEditor::saveForStudents(const QString& title, const QString& filter, const QString& name,
                                       const QByteArray& bytes)
{
    m_picker->pickToSave(title, filter, name, this, [this, bytes](const QString& path) {
        if (QFileInfo(path) == QFileInfo(m_path))
            m_announcer.complain(tr("That file is your copy, which has the answers. Choose another name."));
        else
            saveAndSay(m_announcer, path, bytes);
    });
}

void AssignmentEditor::undo()
{
    m_announcer.announce(m_history.undo() ? tr("Undone.") : tr("There is nothing to undo."));
}

void AssignmentEditor::redo()
{
    m_announcer.announce(m_history.redo() ? tr("Redone.") : tr("There is nothing to redo."));
}

} // namespace shardwise
