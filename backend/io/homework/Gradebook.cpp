#include "io/homework/Gradebook.h"

#include "core/search/InParallel.h"
#include "io/learn/Marking.h"
#include "text/Tr.h"
#include "text/puzzle/AttemptText.h"

#include <QCollator>

namespace shardwise::io {
namespace {

TaskMark markProgram(const Puzzle& puzzle, const QString& program)
{
    const Read<sim::Attempt> attempt = runProgram(puzzle, program);
    if (!attempt)
        return {.slip = Tr::tr("A line of the program cannot be read.")};
    if (attempt->solved())
        return {.right = true};
    if (!attempt->finished())
        return {.slip = Tr::tr("The program does not run to its end.")};
    const QList<text::GoalLine> goals = text::goalLines(*attempt);
    const auto missed = std::ranges::find(goals, false, &text::GoalLine::met);
    return {.slip = missed != goals.end() ? Tr::tr("A goal is not met: %1.").arg(missed->name) : QString()};
}

TaskMark markTask(const Assignment& assignment, const Task& task, const HandIn& handIn)
{
    using enum Marking::Verdict;
    const GivenAnswer given = handIn.answers.value(task.id);
    if (given.isBlank())
        return {.slip = Tr::tr("There is no answer.")};
    if (task.puzzle() != nullptr)
        return markProgram(*task.puzzle(), given.text);

    const text::Question question = pose(assignment, task, handIn.student).question;
    // Drawn options differ between students, so only a choice among the teacher's own is named as a slip.
    if (!question.options.isEmpty() && given.option != question.answer) {
        const bool shared = std::holds_alternative<OwnQuestion>(task.content) && given.option >= 0
                            && given.option < question.options.size();
        return {.slip =
                    shared ? Tr::tr("The choice was “%1”.").arg(question.options[given.option]) : QString()};
    }
    if (!question.options.isEmpty())
        return {.right = true};

    const QLocale locale(given.locale);
    const QString typed = given.text.size() <= GivenAnswer::longestText ? given.text : QString();
    const Marking marking = markTyped(question, typed, locale);
    if (!marking.rightIn.isEmpty())
        return {.slip = Tr::tr("The number is in %1, not in %2.").arg(marking.rightIn, question.unit)};
    if (marking.verdict == NotYet)
        return {.slip = Tr::tr("The answer is not a number of the kind that was asked for.")};
    if (marking.verdict == Wrong && marking.remark.isEmpty()
        && std::holds_alternative<OwnQuestion>(task.content))
        return {.slip = Tr::tr("The number given was %1.").arg(text::number(marking.value))};
    return {.right = marking.verdict == Right, .slip = marking.remark};
}

int pointsOf(const StudentMarks& student)
{
    return static_cast<int>(std::ranges::count_if(student.marks, &TaskMark::earned));
}

StudentMarks marksOf(const Assignment& assignment, const Delivery& delivery, const Corrections& corrections)
{
    StudentMarks student{.handIn = *delivery.handIn, .file = delivery.file};
    for (const Task& task : assignment.tasks) {
        student.marks << markTask(assignment, task, student.handIn);
        student.marks.last().correction = corrections.value(answerKey(student.handIn, task));
    }
    student.score = pointsOf(student);
    return student;
}

QString whyNotFor(const Assignment& assignment, const HandIn& handIn)
{
    return keyOf({handIn.title}) == keyOf({assignment.title})
               ? Tr::tr("it is for another assignment with the same title.")
               : Tr::tr("it is for “%1”, not for this assignment.")
                     .arg(text::excerpt(handIn.title, Assignment::longestTitle));
}

/// Each student's latest hand-in for this assignment. The others go into `notCounted`.
QList<Delivery> thoseThatCount(QList<Delivery> deliveries, Gradebook& book)
{
    std::ranges::stable_sort(deliveries, std::greater(), [](const Delivery& delivery) {
        return delivery.handIn ? delivery.handIn->time.toMSecsSinceEpoch() : 0;
    });
    QMap<QString, Delivery> latest;
    for (const Delivery& delivery : std::as_const(deliveries)) {
        const auto& [file, handIn] = delivery;
        if (!handIn) {
            book.notCounted << handIn.error();
        } else if (!handIn->isFor(book.assignment)) {
            book.notCounted << InputError{file, whyNotFor(book.assignment, *handIn)};
        } else if (const QString key = keyOf({handIn->student}); !latest.contains(key)) {
            latest.insert(key, delivery);
        } else {
            book.notCounted << InputError{
                file, (latest[key].handIn->time == handIn->time
                           ? Tr::tr("another hand-in of %1 has the same time, and counts: %2.")
                           : Tr::tr("a later hand-in of %1 counts: %2."))
                          .arg(handIn->student, latest[key].file)};
        }
    }
    std::ranges::sort(book.notCounted, {}, [](const InputError& error) {
        return std::pair(error.kind == InputError::Kind::OtherFormat, error.source);
    });
    return latest.values();
}

MissedTask missesOf(int task, const Gradebook& book)
{
    MissedTask misses{.task = task};
    QMap<QString, SlipCount> bySlip;
    for (const StudentMarks& student : book.students) {
        if (const TaskMark& mark = student.marks[task]; !mark.earned()) {
            ++misses.missed;
            SlipCount& count = bySlip[mark.slip];
            count.slip = mark.slip;
            count.students << student.handIn.student;
            count.blank = student.handIn.answers.value(book.assignment.tasks[task].id).isBlank();
        }
    }
    misses.slips = bySlip.values();
    std::ranges::stable_sort(misses.slips, {}, [](const SlipCount& count) {
        return std::pair(count.slip.isEmpty() || count.blank, -count.students.size());
    });
    return misses;
}

QList<MissedTask> missedTasksOf(const Gradebook& book)
{
    QList<MissedTask> tasks;
    for (int task = 0; task < book.assignment.tasks.size(); ++task)
        tasks << missesOf(task, book);
    std::ranges::stable_sort(tasks, std::greater(), &MissedTask::missed);
    return tasks;
}

} // namespace

double Gradebook::medianScore() const
{
    QList<int> scores;
    std::ranges::transform(students, std::back_inserter(scores), &StudentMarks::score);
    std::ranges::sort(scores);
    return scores.isEmpty() ? 0 : (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2.0;
}

void Gradebook::correct(int student, int task, const Correction& correction)
{
    students[student].marks[task].correction = correction;
    students[student].score = pointsOf(students[student]);
    tasks = missedTasksOf(*this);
}

Read<sim::Attempt> runProgram(const Puzzle& puzzle, const QString& program)
{
    const ParsedProgram parsed = parseProgram(program, puzzle.rules, Tr::tr("The program"));
    if (parsed.error)
        return std::unexpected(*parsed.error);
    return judge(parsed.program, puzzle.rules.setup, puzzle.goals);
}

Gradebook markHandIns(const Assignment& teachersCopy, const QList<Delivery>& deliveries,
                      const Corrections& corrections)
{
    Gradebook book{.assignment = teachersCopy};
    const QList<Delivery> counted = thoseThatCount(deliveries, book);
    inParallel(
        counted.size(), counted.size(),
        [&](std::size_t index) {
            return marksOf(teachersCopy, counted[static_cast<qsizetype>(index)], corrections);
        },
        [&](const StudentMarks& student) {
            book.students << student;
            return true;
        });

    // The C locale would put "Student 10" before "Student 2".
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    std::ranges::stable_sort(book.students, collator,
                             [](const StudentMarks& student) { return student.handIn.student; });
    book.tasks = missedTasksOf(book);
    return book;
}

} // namespace shardwise::io
