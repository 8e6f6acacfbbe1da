#include "io/homework/MarksReport.h"

#include "io/Csv.h"
#include "io/TextFile.h"
#include "io/homework/HomeworkPages.h"
#include "text/Tr.h"
#include "text/puzzle/AttemptText.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QString timeOf(const StudentMarks& student)
{
    return student.handIn.time.toUTC().toString(Qt::ISODate);
}

QString verdictOn(const GivenAnswer& given, const TaskMark& mark)
{
    if (mark.changed())
        return mark.earned() ? Tr::tr("The teacher gave the point.")
                             : Tr::tr("The teacher did not give the point.");
    if (mark.right)
        return Tr::tr("Right.");
    return given.isBlank() ? Tr::tr("Not answered.") : text::paragraph({Tr::tr("Not right."), mark.slip});
}

QJsonObject studentToJson(const StudentMarks& student)
{
    QJsonArray marks;
    for (const TaskMark& mark : student.marks)
        marks << QJsonObject{
            {u"right"_s, mark.earned()},
            {u"slip"_s, mark.slip.isEmpty() ? QJsonValue() : mark.slip},
            {u"changed"_s, mark.changed()},
            {u"comment"_s, mark.correction.comment.isEmpty() ? QJsonValue() : mark.correction.comment}};
    return {{u"student"_s, student.handIn.student},
            {u"score"_s, student.score},
            {u"marks"_s, marks},
            {u"handed_in"_s, timeOf(student)},
            {u"file"_s, student.file}};
}

} // namespace

QJsonObject toJson(const Gradebook& book)
{
    QJsonArray students;
    for (const StudentMarks& student : book.students)
        students << studentToJson(student);
    QJsonArray questions;
    for (const MissedTask& task : book.tasks) {
        const SlipCount* slip = task.commonest();
        questions << QJsonObject{{u"number"_s, task.task + 1},
                                 {u"title"_s, book.assignment.tasks[task.task].title()},
                                 {u"missed"_s, task.missed},
                                 {u"commonest_slip"_s, slip != nullptr ? slip->slip : QJsonValue()},
                                 {u"made_that_slip"_s, slip != nullptr ? slip->students.size() : 0}};
    }
    QJsonArray notCounted;
    for (const InputError& error : book.notCounted)
        notCounted << QJsonObject{{u"file"_s, error.source}, {u"reason"_s, error.cause}};
    return {{u"title"_s, book.assignment.title},
            {u"out_of"_s, book.assignment.tasks.size()},
            {u"median"_s, book.students.isEmpty() ? QJsonValue() : book.medianScore()},
            {u"students"_s, students},
            {u"questions"_s, questions},
            {u"not_counted"_s, notCounted}};
}

QString toCsv(const Gradebook& book)
{
    QStringList header{u"student"_s, u"score"_s, u"out_of"_s};
    for (int task = 1; task <= book.assignment.tasks.size(); ++task)
        header << u"q%1"_s.arg(task);
    QStringList rows{(header << u"handed_in"_s << u"file"_s).join(u',')};
    for (const StudentMarks& student : book.students) {
        QStringList cells{csvCell(student.handIn.student), QString::number(student.score),
                          QString::number(student.marks.size())};
        for (const TaskMark& mark : student.marks)
            cells << (mark.earned() ? u"1"_s : u"0"_s);
        rows << (cells << timeOf(student) << csvCell(text::excerpt(student.file, 1'000))).join(u',');
    }
    return rows.join(u'\n');
}

QString marksSummary(const Gradebook& book)
{
    const auto counted = static_cast<double>(book.students.size());
    QString files =
        Tr::tr("Files that count: %1 of %2.")
            .arg(text::number(counted), text::number(counted + static_cast<double>(book.notCounted.size())));
    if (book.students.isEmpty())
        return files;
    return text::paragraph(
        {files,
         Tr::tr("The median is %1 of %2.").arg(text::number(book.medianScore())).arg(book.tasks.size()),
         book.tasks.first().missed > 0
             ? Tr::tr("Question %1 was missed most.").arg(book.tasks.first().task + 1)
             : QString()});
}

QString scoreOf(const StudentMarks& student)
{
    return Tr::tr("%1 of %2").arg(student.score).arg(student.marks.size());
}

QString slipSentence(const SlipCount& count)
{
    return Tr::tr("%Ln student(s): %1", nullptr, static_cast<int>(count.students.size()))
        .arg(count.slip.isEmpty() ? Tr::tr("No known slip gives their answer.") : count.slip);
}

QString commonestSlip(const MissedTask& task)
{
    return task.slips.isEmpty() ? Tr::tr("Nobody missed it.") : slipSentence(task.slips.first());
}

QString shownAnswer(const text::Question& question, const GivenAnswer& given)
{
    return given.isBlank() ? Tr::tr("No answer") : question.options.value(given.option, given.text);
}

QStringList feedbackOn(const Task& task, const text::Question& question, const GivenAnswer& given,
                       const TaskMark& mark)
{
    const QString verdict = verdictOn(given, mark);
    if (task.puzzle() == nullptr) {
        return {verdict,
                text::paragraph({text::closed(Tr::tr("The answer is: %1").arg(text::rightAnswer(question))),
                                 question.working})};
    }
    if (given.isBlank())
        return {verdict};
    const Read<sim::Attempt> attempt = runProgram(*task.puzzle(), given.text);
    return {verdict, attempt ? text::attemptVerdict(*attempt) : text::describe(attempt.error())};
}

QString commentSentence(const TaskMark& mark)
{
    return mark.correction.comment.isEmpty()
               ? QString()
               : Tr::tr("The teacher's comment: %1").arg(mark.correction.comment);
}

Read<void> writeFeedback(const Gradebook& book, const QString& folder)
{
    // Different names can come to the same file name, on some disks even by their letter case.
    QSet<QString> taken;
    for (const StudentMarks& student : book.students) {
        const QString stem = fileStem({book.assignment.title, student.handIn.student, Tr::tr("feedback")});
        QString name = stem;
        for (int copy = 2; taken.contains(name.toCaseFolded()); ++copy)
            name = stem + u'-' + QString::number(copy);
        taken << name.toCaseFolded();
        if (Read<void> written =
                writeFile(QDir(folder).filePath(name + u".html"_s), feedbackPage(book.assignment, student));
            !written)
            return written;
    }
    return {};
}

} // namespace shardwise::io
