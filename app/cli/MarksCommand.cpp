#include "cli/Command.h"
#include "io/TypedText.h"
#include "io/homework/MarksReport.h"
#include "text/Tr.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

QCommandLineOption marksExportOption()
{
    return {u"export"_s, Tr::tr("With csv, print a row for each student."), u"csv"_s};
}

QCommandLineOption feedbackOption()
{
    return {u"feedback"_s, Tr::tr("Write a page of feedback for each student into this folder."),
            u"FOLDER"_s};
}

QStringList marksLines(const io::Gradebook& book, const QStringList& notCounted)
{
    const auto safe = [](const QString& usersText) { return text::excerpt(usersText, 1'000); };
    QStringList lines{safe(book.assignment.title), io::marksSummary(book)};
    if (!book.students.isEmpty()) {
        QList<QStringList> students;
        for (const io::StudentMarks& student : book.students)
            students << QStringList{student.handIn.student, io::scoreOf(student)};
        lines << QString() << Tr::tr("Students") << text::columns(students) << QString()
              << Tr::tr("Questions, most missed first");
        for (const io::MissedTask& task : book.tasks) {
            lines << text::stepLines(
                task.task + 1, safe(book.assignment.tasks[task.task].title()),
                text::paragraph(
                    {task.missed > 0 ? Tr::tr("Missed by %1.").arg(text::number(task.missed)) : QString(),
                     safe(io::commonestSlip(task))}));
        }
    }
    if (!notCounted.isEmpty())
        lines << QString() << Tr::tr("Not counted");
    for (const QString& reason : notCounted)
        lines << u"  "_s + reason;
    return lines;
}

Read<Answer> answerMarks(const QCommandLineParser& parser)
{
    QStringList paths = parser.positionalArguments();
    const QString copy = paths.takeFirst();
    const QString folder = parser.value(feedbackOption());
    if (paths.isEmpty())
        return refuse(u"marks"_s, Tr::tr("give the hand-ins, or their folder, after the assignment."));
    if (const Read<int> format = io::readChoice(parser.value(marksExportOption()), {u"csv"_s}, u"--export"_s);
        parser.isSet(marksExportOption()) && !format)
        return std::unexpected(format.error());
    for (const QString& path : paths + parser.values(feedbackOption())) {
        if (!QFileInfo::exists(path))
            return refuse(path, Tr::tr("there is no such file or folder."));
    }

    const Read<io::Assignment> assignment = io::readAssignmentFile(copy);
    if (!assignment)
        return std::unexpected(assignment.error());
    if (!assignment->hasKey)
        return refuse(copy, Tr::tr("this is the students' copy. Marking needs the teacher's."));
    const Read<QList<io::Delivery>> deliveries = io::readInbox(paths, copy);
    if (!deliveries)
        return std::unexpected(deliveries.error());
    const Read<io::Corrections> corrections = io::readCorrections(copy);
    if (!corrections)
        return std::unexpected(corrections.error());
    const io::Gradebook book = io::markHandIns(*assignment, *deliveries, *corrections);
    if (const Read<void> written =
            parser.isSet(feedbackOption()) ? io::writeFeedback(book, folder) : Read<void>();
        !written)
        return std::unexpected(written.error());

    QStringList notCounted;
    for (const InputError& error : book.notCounted)
        notCounted << text::excerpt(text::describe(error), 2'000);
    Answer answer{.json = io::toJson(book), .lines = marksLines(book, notCounted)};
    if (parser.isSet(marksExportOption()))
        putExport(answer, io::toCsv(book), notCounted);
    return answer;
}

} // namespace

Command marksCommand()
{
    return {.name = u"marks"_s,
            .summary = Tr::tr("Mark a class's hand-ins against the teacher's copy of an assignment."),
            .synopsis = u"ASSIGNMENT HAND-IN... [options]"_s,
            .example = u"homework-teacher.json hand-ins --export csv"_s,
            .fewestOperands = 1,
            .mostOperands = io::mostDeliveries + 1,
            .optional = {marksExportOption(), feedbackOption()},
            .answer = answerMarks};
}

} // namespace shardwise::cli
