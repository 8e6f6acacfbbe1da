#include "io/homework/MarksReport.h"
#include "support/Classroom.h"
#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Language.h"

using namespace shardwise;

namespace {

Homework& homeworkOf(test::WholeSession& app)
{
    app.session.director()->setScreen("learn");
    return *app.session.learn()->homework();
}

void drop(test::WholeSession& app, const QString& path)
{
    homeworkOf(app);
    app.session.learn()->openUrls({QUrl::fromLocalFile(path)});
    QTRY_VERIFY(!app.session.learn()->isBusy());
}

StudentDesk& begin(test::WholeSession& app, const QString& student)
{
    drop(app, test::fixture("assignment-1-student.json"));
    StudentDesk& desk = *homeworkOf(app).desk();
    desk.begin(student);
    return desk;
}

} // namespace

class HomeworkTest : public QObject {
    Q_OBJECT

private slots:
    void init() { text::installLanguage("en"); }

    void anAssignmentIsSetDoneAndMarked()
    {
        test::WholeSession teacher;
        homeworkOf(teacher).setNew();
        AssignmentEditor& editor = *homeworkOf(teacher).editor();
        QCOMPARE(editor.whyIncomplete(), "Give the assignment a title.");
        editor.type("title", "Week 3");
        editor.toggleExercise(12);
        editor.addPuzzleFile(test::fixture("puzzle-1.json"));
        editor.addOwnQuestion();
        editor.type("ask", "How much is it?");
        QCOMPARE(editor.whyIncomplete(), "Question 3: Give the answer.");
        editor.type("answer", "2 + 2 + 12");
        editor.type("unit", "GB");
        editor.type("within_percent", "5");
        teacher.files.path = teacher.folder.filePath("key.json");
        editor.saveStudentsCopy();
        QVERIFY(!QFile::exists(teacher.files.path));
        editor.saveTeachersCopy();
        QCOMPARE(teacher.files.suggested, "Week-3-teacher.json");
        editor.saveStudentsCopy();
        VERIFY_CONTAINS(teacher.session.announcer()->problem(), "That file is your copy");
        teacher.files.path = teacher.folder.filePath("week.json");
        editor.saveStudentsCopy();

        test::WholeSession student;
        drop(student, teacher.files.path);
        StudentDesk& desk = *homeworkOf(student).desk();
        VERIFY_CONTAINS(desk.begin(" "), "cannot be empty");
        desk.begin("S 17");
        const io::Assignment copy = io::readAssignmentFile(teacher.files.path).value();
        QCOMPARE(io::pose(copy, copy.tasks[2], "S 17").question.given, "An answer within 5% counts.");
        desk.setCurrent(1);
        desk.openPuzzle();
        QCOMPARE(student.session.director()->key(), "simulate");
        Builder& builder = *student.session.simulate()->builder();
        QVERIFY(builder.isHomework() && builder.hintsLeft() == 0 && !builder.hasSolution());
        builder.type(test::homework().tasks.last().puzzle()->solution);
        QCOMPARE(builder.puzzles().size(), io::builtInPuzzles().size());
        student.session.backToHomework();
        desk.setCurrent(2);
        desk.type("no idea");
        QCOMPARE(desk.rows()[2].facts, "Cannot be read");
        VERIFY_CONTAINS(desk.gaps(), "question 3");
        desk.type("33 * 500 MB");
        VERIFY_CONTAINS(desk.outcome(), "16,500 MB");
        desk.type("16500 MB");
        QVERIFY(desk.outcome().isEmpty() && desk.rows()[2].done);
        student.files.path = test::writeFile(teacher.folder, "in/upload.html", {});
        desk.handIn();
        QCOMPARE(student.files.suggested, "Week-3-S-17.html");
        VERIFY_CONTAINS(student.caption(), "no answer that can be read for question 1.");

        homeworkOf(teacher).close();
        drop(teacher, teacher.folder.filePath("in"));
        Marker& marker = *homeworkOf(teacher).marker();
        QCOMPARE(marker.students()->speechOf(0), "S 17: 2 of 3. Missed: 1.");
        teacher.files.path = teacher.folder.filePath("marks.csv");
        marker.saveCsv();
        QCOMPARE(test::readFile(teacher.files.path),
                 "\xEF\xBB\xBF" + io::toCsv(marker.book()).toUtf8() + '\n');
    }

    void aStudentLearnsNothingOfTheirMarks()
    {
        test::WholeSession app;
        StudentDesk& desk = begin(app, "Student 1");
        const double right =
            test::seededStudent(test::homework(), 1, true).handIn.answers["training-state"].text.toDouble();
        QSet<QString> seen;
        for (const double typed : {right, right * gibibyte / gigabyte, right / 8, 1.0}) {
            desk.type(QString::number(typed));
            seen << desk.problem() + desk.summary() + desk.rows()[0].facts + app.caption();
        }
        QCOMPARE(seen.size(), 1);
        desk.type("many");
        QCOMPARE(desk.problem(), "Type a number, in GiB.");
    }

    void answersOutliveTheWindowAndClearingProgress()
    {
        const QTemporaryDir home;
        {
            test::WholeSession app{QDir(home.path())};
            begin(app, "Student 1").type("41");
            QCOMPARE(begin(app, "Student 2").typed(), "");
            StudentDesk& desk = begin(app, "STUDENT 1");
            QCOMPARE(desk.current(), 1);
            desk.handInAs(home.filePath("in.html"));
            VERIFY_CONTAINS(desk.status(), "Hand-in saved on");
            desk.type("7");
            app.session.learn()->clearProgress();
        }
        test::WholeSession app{QDir(home.path())};
        Homework& homework = homeworkOf(app);
        QCOMPARE(homework.rows().value(0).facts,
                 "Answered: 2 of 8. Changed since you handed in, so hand in again.");
        homework.open(0);
        homework.desk()->begin(homework.desk()->student());
        homework.desk()->setCurrent(0);
        QCOMPARE(homework.desk()->typed(), "41");
        homework.discard(0);
        QVERIFY(homework.rows().isEmpty());
    }

    void aHandInCarriesTheAnswersToAnotherComputer()
    {
        test::WholeSession app;
        begin(app, "Schüler 学生 7").type("41");
        drop(app, test::fixture("hand-in-1.html"));
        const StudentDesk& desk = *homeworkOf(app).desk();
        QCOMPARE(homeworkOf(app).page(), Homework::Doing);
        VERIFY_CONTAINS(desk.status(), "8 of 8");
        QCOMPARE(desk.typed(), "41");
    }

    void releasedWorkOpensWhole()
    {
        test::WholeSession app(test::fixture("homework-1.conf"));
        Homework& homework = homeworkOf(app);
        QCOMPARE(homework.rows().size(), 3);
        homework.open(0);
        StudentDesk& desk = *homework.desk();
        desk.begin(desk.student());
        desk.handInAs(app.folder.filePath("in.html"));
        const io::Gradebook book =
            io::markHandIns(test::homework(), io::readInbox({app.folder.filePath("in.html")}).value());
        QCOMPARE(book.students.value(0).score, 7);
        QCOMPARE(homework.rows()[1].facts, "To mark or edit, from homework-2-teacher.json.");
        homework.open(2);
        QCOMPARE(homework.editor()->fields()["ask"], "Why?");
    }

    void aDraftIsKeptAndCanBeUndone()
    {
        test::WholeSession app;
        Homework& homework = homeworkOf(app);
        homework.setNew();
        AssignmentEditor& editor = *homework.editor();
        editor.addOwnQuestion();
        editor.type("ask", "W");
        editor.type("ask", "Why?");
        editor.remove();
        app.session.director()->undo();
        QCOMPARE(editor.fields()["ask"], "Why?");
        homework.setNew();
        homework.close();
        QCOMPARE(homework.rows().size(), 1);
        homework.open(0);
        app.session.director()->undo();
        QCOMPARE(editor.fields()["ask"], "Why?");
    }

    void theRightOptionFollowsItsWords()
    {
        test::WholeSession app;
        homeworkOf(app).setNew();
        AssignmentEditor& editor = *homeworkOf(app).editor();
        editor.addOwnQuestion();
        editor.type("answer", "1");
        editor.type("options", "a\nb");
        QCOMPARE(editor.rightOption(), -1);
        editor.setRightOption(1);
        editor.type("options", "z\na\nb");
        QCOMPARE(editor.rightOption(), 2);
        editor.type("options", "z\na\nbe");
        QCOMPARE(editor.rightOption(), 2);
        editor.type("options", "z\na");
        QCOMPARE(editor.rightOption(), -1);
    }

    void handInsWaitForTheTeachersCopyAndIgnoreOneAmongThem()
    {
        test::WholeSession app;
        test::deliver(test::homework(), 12, app.folder.filePath("in"));
        test::writeFile(app.folder, "in/planted.json",
                        test::readFile(test::fixture("assignment-1-teacher.json")));
        drop(app, app.folder.filePath("in"));
        Marker& marker = *homeworkOf(app).marker();
        QCOMPARE(
            app.caption(),
            "These hand-ins are for “Homework 2: memory and traffic”. Open your copy of it to mark them.");
        drop(app, test::fixture("assignment-1-student.json"));
        VERIFY_CONTAINS(app.session.announcer()->problem(), "the students' copy");
        drop(app, test::fixture("assignment-1-teacher.json"));
        QCOMPARE(marker.counted(), 12);
        QCOMPARE(marker.notCounted().size(), 1);
        marker.students()->setFilter("student 1");
        QCOMPARE(marker.students()->rowCount(), 4);
        QCOMPARE(marker.answersOf("Student 10").size(), 8);
    }

    void aTeachersCorrectionsAndHandInsOutliveTheWindow()
    {
        test::WholeSession app;
        const QString copy = test::writeFile(app.folder, "key.json",
                                             test::readFile(test::fixture("assignment-1-teacher.json")));
        test::deliver(test::homework(), 3, app.folder.filePath("in"));
        drop(app, copy);
        drop(app, app.folder.filePath("in"));
        Marker& marker = *homeworkOf(app).marker();
        const int score = marker.book().students[1].score;
        const bool earned = marker.answersOf("Student 2")[4].earned;
        QCOMPARE(marker.correct("Student 2", 4, !earned, " See me. "), "");
        VERIFY_CONTAINS(marker.correct("Student 2", 4, earned, QString(1'001, 'x')),
                        "at most 1,000 characters");
        QCOMPARE(marker.book().students[1].score, score + (earned ? -1 : 1));
        const QJsonObject marks = io::toJson(marker.book());

        homeworkOf(app).close();
        QCOMPARE(marker.counted(), 0);
        drop(app, copy);
        QCOMPARE(io::toJson(marker.book()), marks);
        QCOMPARE(marker.answersOf("Student 2")[4].comment, "See me.");

        homeworkOf(app).edit();
        app.files.path = app.folder.filePath("renamed.json");
        homeworkOf(app).editor()->saveTeachersCopy();
        drop(app, app.files.path);
        QCOMPARE(io::toJson(marker.book()), marks);

        drop(app, copy);
        QCOMPARE(marker.correct("Student 2", 4, earned, ""), "");
        QVERIFY(io::readCorrections(copy)->isEmpty());

        // A damaged file is neither ignored nor overwritten.
        test::writeFile(app.folder, "key.corrections.json", "{");
        VERIFY_CONTAINS(marker.correct("Student 2", 4, !earned, ""), "key.corrections.json");
        homeworkOf(app).close();
        drop(app, copy);
        QCOMPARE(marker.counted(), 0);
        VERIFY_CONTAINS(app.session.announcer()->problem(), "key.corrections.json");
        QCOMPARE(test::readFile(app.folder.filePath("key.corrections.json")), "{");
    }

    void aChallengeEndsOnItsPageOfResults()
    {
        for (const char* screen : {"tensor", "simulate"}) {
            test::WholeSession app;
            app.session.director()->setScreen(screen);
            auto& quiz = dynamic_cast<QuizViewModel&>(app.session.director()->current());
            quiz.setMode(QuizViewModel::Challenge);
            const int seed = quiz.roundSeed();
            for (quiz.quiz()->asker()->showAnswer(); quiz.quiz()->hasMore();
                 quiz.quiz()->asker()->showAnswer())
                quiz.quiz()->next();
            quiz.finishRound();
            const ResultsPage& results = *app.session.learn()->results();
            QCOMPARE(app.session.director()->key(), "learn");
            QVERIFY(results.active() && results.entries().size() == quiz.quiz()->outcomes().size());
            QCOMPARE(results.screen(), screen);
            QCOMPARE(quiz.roundSeed(), seed + 1);
        }
    }
};

const test::Suite<HomeworkTest> homeworkSuite;
#include "HomeworkTest.moc"
