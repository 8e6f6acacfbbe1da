#include "viewmodels/homework/StudentDesk.h"

#include "io/TextFile.h"
#include "io/TypedText.h"
#include "io/homework/HomeworkPages.h"
#include "io/learn/Marking.h"
#include "viewmodels/shell/FilePicker.h"
#include "viewmodels/shell/Saving.h"

#include <QLocale>
#include <QRegularExpression>

namespace shardwise {
namespace {

QString whyUnreadable(const io::Task& task, const text::Question& question, const io::GivenAnswer& answer)
{
    if (task.puzzle() != nullptr || answer.text.isEmpty())
        return {};
    const io::Marking marking = io::markTyped(question, answer.text, QLocale(answer.locale));
    return marking.verdict == io::Marking::Verdict::NotYet && marking.rightIn.isEmpty() ? marking.remark
                                                                                        : QString();
}

} // namespace

StudentDesk::StudentDesk(HomeworkShelf& shelf, Announcer& announcer, FilePicker* picker, QObject* parent)
    : QObject(parent), m_shelf(shelf), m_announcer(announcer), m_picker(picker)
{
}

void StudentDesk::open(const io::Assignment& studentsCopy)
{
    m_assignment = studentsCopy;
    m_shelf.keep(studentsCopy);
    m_work = {.student = m_shelf.studentOf(studentsCopy)};
    m_begun = false;
    m_current = 0;
    refresh();
}

void StudentDesk::goOnFrom(const io::Assignment& studentsCopy, const io::HandIn& handIn)
{
    open(studentsCopy);
    const io::HandIn kept = m_shelf.workOn(studentsCopy, handIn.student);
    for (const io::Task& each : studentsCopy.tasks) {
        if (!kept.answers.contains(each.id))
            m_shelf.setAnswer(HomeworkShelf::slotOf(studentsCopy, handIn.student, each),
                              handIn.answers.value(each.id));
    }
    begin(handIn.student);
}

void StudentDesk::refresh()
{
    if (m_begun)
        m_work = m_shelf.workOn(m_assignment, student());
    const io::PosedTask shown = m_begun ? io::pose(m_assignment, task(), student()) : io::PosedTask();
    m_question = shown.question;
    m_node.show(shown.node, std::nullopt);
    emit posed();
    emit changed();
}

QString StudentDesk::summary() const
{
    return text::paragraph({text::closed(title()), m_begun ? status() : instructions(),
                            m_begun ? questionSpeech() : tr("Give your name or id to begin.")});
}

QString StudentDesk::begin(const QString& student)
{
    const Read<QString> name = io::readStudentName(student);
    if (!name)
        return text::describe(name.error());
    m_shelf.setStudent(m_assignment, *name);
    m_work = m_shelf.workOn(m_assignment, *name);
    m_begun = true;
    const QList<TaskRow> all = rows();
    m_current = static_cast<int>(std::ranges::min_element(all, {}, &TaskRow::done) - all.begin());
    refresh();
    m_announcer.announce(text::paragraph({status(), questionSpeech()}));
    return {};
}

QString StudentDesk::statusOf(const HomeworkShelf& shelf, const io::Assignment& assignment,
                              const io::HandIn& work)
{
    return text::paragraph(
        {tr("Answered: %1 of %2.").arg(work.answers.size()).arg(assignment.tasks.size()),
         work.time.isValid() ? tr("Hand-in saved on %1. Give that file to your teacher.")
                                   .arg(QLocale().toString(work.time.toLocalTime(), QLocale::ShortFormat))
         : shelf.wasHandedIn(assignment, work.student) ? tr("Changed since you handed in, so hand in again.")
                                                       : tr("Not handed in yet.")});
}

QList<TaskRow> StudentDesk::rows() const
{
    QList<TaskRow> all;
    for (int number = 1; const io::Task& each : m_assignment.tasks) {
        const io::GivenAnswer given = m_work.answers.value(each.id);
        const bool readable =
            given.text.isEmpty() || each.puzzle() != nullptr
            || whyUnreadable(each, io::pose(m_assignment, each, student()).question, given).isEmpty();
        all << TaskRow{.number = number++,
                       .title = each.title(),
                       .facts = given.isBlank() ? tr("No answer yet")
                                : readable      ? tr("Answered")
                                                : tr("Cannot be read"),
                       .done = !given.isBlank() && readable};
    }
    return all;
}

void StudentDesk::setCurrent(int current)
{
    if (current == m_current || current < 0 || current >= m_assignment.tasks.size())
        return;
    m_current = current;
    refresh();
}

QString StudentDesk::heading() const
{
    return tr("Question %1 of %2").arg(m_current + 1).arg(m_assignment.tasks.size());
}

QString StudentDesk::questionSpeech() const
{
    return text::paragraph({text::closed(heading()), isPuzzle() ? text::closed(task().title()) : QString(),
                            given(), isPuzzle() ? QString() : prompt(),
                            m_node.gpuCount() > 0 ? tr("F6 moves to the matrix.") : QString()});
}

void StudentDesk::sayQuestion()
{
    m_announcer.announce(questionSpeech());
}

QString StudentDesk::problem() const
{
    return whyUnreadable(task(), m_question, answer());
}

QString StudentDesk::outcome() const
{
    static const QRegularExpression arithmetic(QStringLiteral(R"(\d[\s)]*[-+*/x×÷^][\s(]*\d)"));
    const std::optional<io::Quantity> read =
        io::readQuantity(io::fromLocalNumbers(typed(), QLocale(answer().locale)));
    if (isPuzzle() || !read || !typed().contains(arithmetic) || !problem().isEmpty())
        return {};
    return tr("That comes to %1.")
        .arg(QStringLiteral("%1 %2")
                 .arg(text::preciseNumber(read->value), read->unit.isEmpty() ? unit() : read->unit)
                 .trimmed());
}

void StudentDesk::type(const QString& text)
{
    keep({.text = text.left(io::GivenAnswer::longestText), .locale = QLocale().name()});
}

void StudentDesk::keep(const io::GivenAnswer& answer)
{
    // Another window may have discarded the assignment.
    m_shelf.keep(m_assignment);
    m_shelf.setAnswer(HomeworkShelf::slotOf(m_assignment, student(), task()), answer);
    m_work = m_shelf.workOn(m_assignment, student());
    emit changed();
}

void StudentDesk::openPuzzle()
{
    const io::Task shown = task();
    if (const io::Puzzle* puzzle = shown.puzzle())
        emit puzzleWanted(io::asHomework(*puzzle, HomeworkShelf::slotOf(m_assignment, student(), shown)),
                          answer().isBlank() ? puzzle->start : typed());
}

QString StudentDesk::gaps() const
{
    QStringList names;
    for (const TaskRow& row : rows()) {
        if (!row.done)
            names << tr("question %1").arg(text::number(row.number));
    }
    return names.isEmpty() ? QString()
                           : tr("There is no answer that can be read for %1.").arg(text::shortListOf(names));
}

void StudentDesk::handIn()
{
    m_picker->pickToSave(tr("Save your hand-in"), tr("Web pages (*.html)"),
                         io::fileStem({title(), student()}) + QStringLiteral(".html"), this,
                         [this](const QString& path) { handInAs(path); });
}

void StudentDesk::handInAs(const QString& path)
{
    io::HandIn work = m_shelf.workOn(m_assignment, student());
    work.time = QDateTime::currentDateTimeUtc();
    if (!saveAndSay(m_announcer, path, io::handInPage(m_assignment, work)))
        return;
    m_shelf.markHandedIn(m_assignment, work);
    m_work = work;
    emit changed();
    m_announcer.announce(
        text::paragraph({m_announcer.caption(), tr("Now give that file to your teacher."), gaps()}));
}

} // namespace shardwise
