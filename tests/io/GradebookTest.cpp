#include "io/TextFile.h"
#include "io/homework/HomeworkPages.h"
#include "io/homework/MarksReport.h"
#include "support/Classroom.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "text/Language.h"

#include <QDir>
#include <QStringEncoder>

using namespace shardwise;

namespace {

io::Gradebook marked(const QStringList& paths, const io::Assignment& assignment = test::homework())
{
    return io::markHandIns(assignment, io::readInbox(paths).value());
}

io::StudentMarks marksOf(const io::HandIn& handIn, const io::Assignment& assignment = test::homework())
{
    return io::markHandIns(assignment, {{"file", handIn}}).students.value(0);
}

io::HandIn perfect(int number)
{
    return test::seededStudent(test::homework(), number, true).handIn;
}

QByteArray pageOf(const io::HandIn& handIn)
{
    return io::handInPage(test::homework(), handIn);
}

QStringList reasonsIn(const io::Gradebook& book)
{
    QStringList reasons;
    std::ranges::transform(book.notCounted, std::back_inserter(reasons), text::describe);
    return reasons;
}

} // namespace

class GradebookTest : public QObject {
    Q_OBJECT

private slots:
    void init() { text::installLanguage("en"); }

    void eightyStudentsGetTheirMarksAndTheirSlips()
    {
        const io::Assignment homework = test::homework();
        const QTemporaryDir folder;
        test::deliver(homework, 80, folder.path());
        const io::Gradebook book = marked({folder.path()});
        QCOMPARE(reasonsIn(book), QStringList());
        QCOMPARE(book.students.size(), 80);

        QList<int> missed(8);
        for (int number = 1; const io::StudentMarks& student : book.students) {
            const test::SeededStudent known = test::seededStudent(homework, number++);
            QCOMPARE(student.handIn.student, known.handIn.student);
            QCOMPARE(student.score, known.slips.count(QString()));
            for (int task = 0; task < 8; ++task) {
                QCOMPARE(student.marks[task].right, known.slips[task].isEmpty());
                VERIFY_CONTAINS(student.marks[task].slip, known.slips[task]);
                missed[task] += known.slips[task].isEmpty() ? 0 : 1;
            }
        }
        QVERIFY(std::ranges::min(missed) > 0);
        QVERIFY(std::ranges::is_sorted(book.tasks, std::greater(), &io::MissedTask::missed));
        for (const io::MissedTask& task : book.tasks)
            QCOMPARE(task.missed, missed[task.task]);
        const auto choice = std::ranges::find(book.tasks, 4, &io::MissedTask::task);
        QCOMPARE(io::commonestSlip(*choice), QString("%1 students: The choice was “Time”.").arg(missed[4]));
    }

    void marksThatAreWrittenIntoAHandInChangeNothing()
    {
        io::HandIn handIn = perfect(1);
        handIn.answers["saves"] = {.option = 0};
        QByteArray page = pageOf(handIn);
        QVERIFY(page.contains("Your answer: Time") && page.contains(R"("option": 1)"));
        page.replace("Your answer: Time", "Your answer: Memory. Right.")
            .replace(R"("option": 1)", R"("option": 1, "right": true)")
            .replace(R"("student":)", R"("score": 8, "marks": [1, 1, 1, 1, 1, 1, 1, 1], "student":)");
        QCOMPARE(marksOf(io::parseHandIn(page, {}).value()).score, 7);
    }

    void aNeighboursAnswersAreWrongWhereTheNumbersDiffer()
    {
        const io::Assignment homework = test::homework();
        int differing = 0;
        for (int number = 1; number <= 80; ++number) {
            const io::HandIn own = perfect(number);
            io::HandIn copied = own;
            copied.answers = perfect(number + 1).answers;
            const io::StudentMarks marks = marksOf(copied);
            for (int task = 0; task < 4; ++task) {
                const QString id = homework.tasks[task].id;
                if (std::abs(copied.answers[id].text.toDouble() - own.answers[id].text.toDouble())
                    > 0.5 + (0.03 * own.answers[id].text.toDouble())) {
                    QVERIFY(!marks.marks[task].right);
                    ++differing;
                }
            }
        }
        QVERIFY2(differing > 0.85 * 4 * 80, qPrintable(QString::number(differing)));
    }

    void theMarksAreTheSameInEveryLanguage()
    {
        io::HandIn handIn = perfect(3);
        for (const io::GivenAnswer& answer : QList<io::GivenAnswer>{{"12.288", -1, "de_DE"},
                                                                    {"12,288 Tausend", -1, "de_DE"},
                                                                    {"12,288", -1, "en_US"},
                                                                    {"１２２８８", -1, "zh_CN"}}) {
            handIn.answers["tokens"] = answer;
            for (const QString& language : text::languageCodes()) {
                text::installLanguage(language);
                QVERIFY2(marksOf(handIn).score == 8, qUtf8Printable(language + answer.text));
            }
        }
    }

    void aFileThatDoesNotCountIsNamedAndTheRestAreMarked()
    {
        const QTemporaryDir folder;
        io::HandIn other = perfect(2);
        other.title = "Homework 1";
        io::HandIn lastYear = perfect(3);
        lastYear.assignment = "other";
        io::HandIn early = perfect(1);
        early.student = " student  1";
        early.time = early.time.addSecs(-60);
        early.answers.clear();
        test::writeFile(folder, "a/renamed by the site", pageOf(perfect(1)));
        test::writeFile(folder, "z/first try.html", pageOf(early));
        test::writeFile(folder, "b.html", pageOf(other));
        test::writeFile(folder, "c.html", pageOf(lastYear));
        test::writeFile(folder, "d.html", pageOf(perfect(4)).left(1200));
        test::writeFile(folder, "e.html", pageOf(perfect(5)).replace(R"("answers": [)", "answers"));
        test::writeFile(folder, "f.html", io::formPage(test::homework(), "Student 6"));
        test::writeFile(folder, "g.html", pageOf(perfect(7)).replace(R"("version": 1)", R"("version": 2)"));
        test::writeFile(folder, "all.zip", "PK\x03\x04" + pageOf(perfect(8)));
        test::writeFile(folder, "scan.pdf", "%PDF-1.7");
        test::writeFile(folder, "task.json", test::readFile(test::fixture("assignment-1-student.json")));
        test::writeFile(folder, "__MACOSX/._b.html", "hidden");
        test::writeFile(folder, "feedback.html", io::feedbackPage(test::homework(), marksOf(perfect(1))));

        const io::Gradebook book = marked({folder.path(), folder.filePath("b.html")});
        QCOMPARE(book.students.size(), 1);
        QCOMPARE(book.students[0].score, 8);
        QCOMPARE(reasonsIn(book).join('\n'),
                 "b.html: it is for “Homework 1”, not for this assignment.\n"
                 "c.html: it is for another assignment with the same title.\n"
                 "d.html: the file is incomplete, so its answers cannot be read.\n"
                 "e.html: the file is damaged, so its answers cannot be read.\n"
                 "f.html: this page has no answers. Its own button saves them.\n"
                 "g.html: it has format version 2, and this Shardwise reads up to 1. Open it with a newer "
                 "Shardwise.\n"
                 "z/first try.html: a later hand-in of student 1 counts: a/renamed by the site.\n"
                 "all.zip: this is an archive. Unpack it first.\n"
                 "scan.pdf: this is not a hand-in.\n"
                 "task.json: this is an assignment, not a hand-in.");
    }

    void tooManyFilesAreRefused()
    {
        QStringList paths;
        for (int index = 0; index <= io::mostDeliveries; ++index)
            paths << QString::number(index);
        VERIFY_CONTAINS(io::readInbox(paths).error().cause, "more than 10,000 files");
    }

    void aTeacherCanCorrectTheKeyAndDropAQuestionAfterwards()
    {
        QJsonObject copy = test::homework().stored;
        QJsonArray questions = copy["questions"].toArray();
        QJsonObject choice = questions.takeAt(4).toObject();
        choice["answer"] = 1;
        questions.removeFirst();
        questions.prepend(choice);
        copy["questions"] = questions;
        const io::StudentMarks marks = marksOf(perfect(1), io::readAssignment(copy, {}).value());
        QCOMPARE(io::scoreOf(marks), "6 of 7");
        QVERIFY(!marks.marks[0].right);
    }

    void releasedHandInsKeepTheirMarksHoweverTheyAreSaved()
    {
        const QTemporaryDir folder;
        for (const char* name : {"hand-in-1.html", "hand-in-1-browser.html"}) {
            const QString page = QString::fromUtf8(test::readFile(test::fixture(name)));
            const QByteArray wide =
                QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(page);
            for (const QByteArray& bytes : {page.toUtf8(), "\xEF\xBB\xBF" + page.toUtf8(),
                                            page.toUtf8().replace("\n", "\r\n"), page.toLatin1(), wide}) {
                const io::Gradebook book = marked({test::writeFile(folder, "saved", bytes)});
                QCOMPARE(reasonsIn(book), QStringList());
                QCOMPARE(book.students[0].handIn.student, "Schüler 学生 7");
                QCOMPARE(book.students[0].score, 7);
            }
        }
    }

    void aCorrectionHoldsUntilTheAnswerChanges()
    {
        const io::Assignment homework = test::homework();
        io::HandIn handIn = perfect(1);
        handIn.answers["saves"] = {.option = 0};
        const io::Corrections corrections{
            {io::answerKey(handIn, homework.tasks[4]), {.right = true, .comment = "<b>Fair</b>"}}};
        const io::Gradebook book = io::markHandIns(homework, {{"file", handIn}}, corrections);
        QCOMPARE(book.students[0].score, 8);
        QCOMPARE(book.tasks[0].missed, 0);
        VERIFY_CONTAINS(io::toCsv(book), ",8,8,1,1,1,1,1,1,1,1,");
        const QString page = io::feedbackPage(homework, book.students[0]);
        VERIFY_CONTAINS(page, "The teacher gave the point.");
        VERIFY_CONTAINS(page, "&lt;b&gt;Fair");

        handIn.answers["saves"] = {.option = 2};
        QCOMPARE(io::markHandIns(homework, {{"file", handIn}}, corrections).students[0].score, 7);
    }

    void releasedCorrectionsCountOnTheCommandLine()
    {
        const test::Program cli{CLI_PROGRAM};
        for (const auto& [name, fixture] : {std::pair("key.json", "assignment-1-teacher.json"),
                                            {"key.corrections.json", "corrections-1.json"},
                                            {"in.html", "hand-in-1.html"}})
            test::writeFile(cli.home, name, test::readFile(test::fixture(fixture)));
        const QJsonObject marks = cli.run("marks key.json key.corrections.json in.html --json").json();
        QCOMPARE(marks["not_counted"].toArray().size(), 0);
        QCOMPARE(marks["students"][0]["score"], 6);
        QCOMPARE(marks["students"][0]["marks"][0], QJsonObject({{"right", false},
                                                                {"slip", QJsonValue()},
                                                                {"changed", true},
                                                                {"comment", "Show your working."}}));
    }

    void aBlankIsNeverTheCommonestSlip()
    {
        QList<io::Delivery> deliveries;
        for (const int option : {-1, -1, 0}) {
            deliveries << io::Delivery{"file", perfect(static_cast<int>(deliveries.size()) + 1)};
            deliveries.last().handIn->answers["saves"] = {.option = option};
        }
        QCOMPARE(io::markHandIns(test::homework(), deliveries).tasks[0].commonest()->slip,
                 "The choice was “Time”.");
        deliveries.removeLast();
        QCOMPARE(io::markHandIns(test::homework(), deliveries).tasks[0].commonest(), nullptr);
    }

    void namesStayText()
    {
        const QString name = "=SUM(1;2) \"</script><img src=x>\" %1";
        io::HandIn handIn = perfect(1);
        handIn.student = name;
        const QTemporaryDir folder;
        test::writeFile(folder, "@in.html", pageOf(handIn));
        const io::Gradebook book = marked({folder.path()});
        QCOMPARE(book.students[0].handIn.student, name);
        for (const QByteArray& page : {pageOf(handIn), io::formPage(book.assignment, name),
                                       io::feedbackPage(book.assignment, book.students[0])})
            QVERIFY(!page.contains("<img") && page.contains("&lt;img src=x&gt;"));
        const QStringList rows = io::toCsv(book).split('\n');
        QCOMPARE(rows[0], "student,score,out_of,q1,q2,q3,q4,q5,q6,q7,q8,handed_in,file");
        QVERIFY(rows[1].startsWith("\"'" + QString(name).replace('"', "\"\"") + "\",")
                && rows[1].endsWith(",'@in.html"));
    }

    void eachStudentGetsAPageOfFeedbackWithTheWorking()
    {
        QList<io::Delivery> deliveries;
        for (const char* name : {"a/b", "A.B", "../.."}) {
            deliveries << io::Delivery{name, perfect(1)};
            deliveries.last().handIn->student = name;
            deliveries.last().handIn->answers["saves"] = {.option = 0};
        }
        const QTemporaryDir folder;
        QVERIFY(io::writeFeedback(io::markHandIns(test::homework(), deliveries), folder.path()));
        const QFileInfoList pages = QDir(folder.path()).entryInfoList(QDir::Files);
        QCOMPARE(pages.size(), 3);
        const QString page = test::readFile(pages[0].filePath());
        VERIFY_CONTAINS(page, "Not right. The choice was “Time”.");
        VERIFY_CONTAINS(page, "The answer is: Memory. A stage frees");
        VERIFY_CONTAINS(page, "× 16 bytes is");
    }

    void theCommandLineGivesTheSameMarks()
    {
        const test::Program cli{CLI_PROGRAM};
        const QString marks = "marks " + test::fixture("assignment-1-teacher.json");
        test::deliver(test::homework(), 5, cli.home.filePath("in"));
        test::writeFile(cli.home, "in/notes.txt", "Hello");
        const io::Gradebook book = marked({cli.home.filePath("in")});
        QCOMPARE(cli.run(marks + " in --json").json(), io::toJson(book));
        const test::Outcome csv = cli.run(marks + " in --export csv --feedback .");
        QCOMPARE(csv.output, io::toCsv(book) + '\n');
        VERIFY_CONTAINS(csv.errors, "notes.txt: this is not a hand-in.");
        QCOMPARE(QDir(cli.home.path()).entryList({"*feedback.html"}).size(), 5);
        VERIFY_CONTAINS(cli.run(marks + " in").output, io::marksSummary(book));

        cli.verifyRefusal(marks, "give the hand-ins");
        cli.verifyRefusal(marks + " lost", "no such file or folder");
        cli.verifyRefusal(marks + " in --export pdf", "csv");
        cli.verifyRefusal("marks " + test::fixture("assignment-1-student.json") + " in",
                          "the students' copy");
    }
};

const test::Suite<GradebookTest> gradebookSuite;
#include "GradebookTest.moc"
