#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Language.h"
#include "viewmodels/common/Listing.h"

using namespace shardwise;

namespace {

QByteArray homework(const QByteArray& first, int answer, const QByteArray& hint = "Think.")
{
    return R"({"format": "shardwise-lesson", "version": 3, "title": "Homework", "summary": "Sums.", "steps": [
               {"title": "One", "text": "First.", "ask": {"prompt": ")"
           + first + R"(", "hint": ")" + hint + R"(", "answer": )" + QByteArray::number(answer) + R"(}},
               {"title": "Two", "text": "Second.", "ask": {"prompt": "What is 3 + 3?", "answer": 6}}]})";
}

QStringList factsOf(const QList<Listing>& rows)
{
    QStringList facts;
    for (const auto& row : rows)
        facts << row.facts;
    return facts;
}

QStringList recordsOf(Session& session)
{
    session.learn()->records()->refresh();
    QStringList names;
    for (const auto& row : session.learn()->records()->rows())
        names << row.name;
    return names;
}

void answerTwo(Round& round)
{
    for (int turn = 0; turn < 2; ++turn) {
        round.asker()->choose(0);
        round.asker()->check("1234");
        round.next();
    }
}

} // namespace

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { text::installLanguage("en"); }

    void twoLessonsWithOneTitleKeepTheirOwnAnswers()
    {
        const QTemporaryDir home;
        const QString week1 = test::writeFile(home, "week1.json", homework("What is 2 + 2?", 4));
        {
            test::WholeSession app{QDir(home.path())};
            QVERIFY(app.openLesson(week1));
            app.session.lesson()->asker()->check("4");
            app.session.lesson()->goTo(1);
        }
        test::WholeSession app{QDir(home.path())};
        LessonPlayer& lesson = *app.session.lesson();
        QVERIFY(app.openLesson(test::writeFile(home, "week2.json", homework("What is 7 × 8?", 56))));
        QCOMPARE(lesson.stepIndex(), 0);
        QCOMPARE(app.session.learn()->lessons().size(), builtInLessons(test::screens()).size() + 2);
        lesson.goTo(2);
        QCOMPARE(factsOf(app.session.learn()->results()->entries()), (QStringList{"Skipped.", "Skipped."}));

        // A better hint makes it no other lesson.
        QVERIFY(app.openLesson(test::writeFile(home, "week1.json", homework("What is 2 + 2?", 4, "Count."))));
        QCOMPARE(lesson.stepIndex(), 1);
        lesson.goTo(2);
        QCOMPARE(factsOf(app.session.learn()->results()->entries()).first(), "Right. First answer: 4.");
    }

    void answersOfVersion1StayWithTheLessonThatWasOnTheShelf()
    {
        const QTemporaryDir home;
        test::writeFile(home, "lessons/copy.json", homework("What is 2 + 2?", 4));
        test::writeFile(home, "preferences", R"([progress]
version=1
lessons\Homework\step=1
lessons\Homework\answers\0\text=5
lessons\Homework\answers\0\right=false
lessons\memory\step=2
lessons\memory\answers\1\text=16
lessons\memory\answers\1\right=true
)");
        test::WholeSession app{QDir(home.path())};
        const auto firstOutcome = [&app] {
            app.session.lesson()->goTo(app.session.lesson()->stepCount());
            return factsOf(app.session.learn()->results()->entries()).first();
        };
        QVERIFY(app.openLesson(test::writeFile(home, "week2.json", homework("What is 7 × 8?", 56))));
        QCOMPARE(firstOutcome(), "Skipped.");
        QVERIFY(app.openLesson(test::writeFile(home, "week1.json", homework("What is 2 + 2?", 4))));
        QCOMPARE(app.session.lesson()->stepIndex(), 1);
        QCOMPARE(firstOutcome(), "Wrong. First answer: 5. The answer: 4.");
        app.session.learn()->startLesson(0);
        QCOMPARE(app.session.lesson()->stepIndex(), 2);
        QCOMPARE(firstOutcome(), "Right. First answer: 16.");
    }

    void progressOfVersion2OpensWhole()
    {
        test::WholeSession app(test::fixture("progress-2.conf"));
        LearnViewModel& learn = *app.session.learn();
        QCOMPARE(recordsOf(app.session),
                 (QStringList{"Self-check 2026: Pipelines", "Challenge 1 on Tensor", "Why ZeRO"}));
        QVERIFY(learn.selfCheck()->seed() == 2026 && learn.selfCheck()->begun());
        learn.startLesson(0);
        QCOMPARE(app.session.lesson()->stepIndex(), 1);
        app.session.lesson()->goTo(app.session.lesson()->stepCount());
        QCOMPARE(factsOf(learn.results()->entries()).first(), "Wrong. First answer: 8. The answer: 16.");
    }

    void aResultStaysUntilItIsDiscarded()
    {
        const QTemporaryDir home;
        QStringList outcomes;
        {
            test::WholeSession app{QDir(home.path())};
            app.session.learn()->startLesson(0);
            app.session.lesson()->goTo(1);
            app.session.lesson()->asker()->check("8");
            app.session.lesson()->goTo(5);
            outcomes = factsOf(app.session.learn()->results()->entries());
            app.session.learn()->startNextLesson();
        }
        test::WholeSession app{QDir(home.path())};
        QCOMPARE(recordsOf(app.session), QStringList{"Where training memory goes"});
        app.session.learn()->records()->open(0);
        QCOMPARE(factsOf(app.session.learn()->results()->entries()), outcomes);
        app.session.learn()->records()->discard(0);
        QCOMPARE(recordsOf(app.session), QStringList());
    }

    void aSelfCheckAndItsSeedOutlastAWorkspaceAndARestart()
    {
        const QTemporaryDir home;
        int seed = 0;
        RoundState place;
        {
            test::WholeSession app{QDir(home.path())};
            SelfCheck& check = *app.session.learn()->selfCheck();
            check.start();
            answerTwo(*check.round());
            seed = check.seed();
            place = check.round()->state();
            QVERIFY(app.open(test::fixture("workspace-1.shardwise")));
        }
        const test::WholeSession app{QDir(home.path())};
        SelfCheck& check = *app.session.learn()->selfCheck();
        QVERIFY(check.seed() == seed && check.begun());
        check.start();
        QVERIFY(place.turn == 2 && check.round()->state() == place);
    }

    void aChallengeGoesOnAndEndsInAResult()
    {
        test::WholeSession app;
        TensorViewModel& tensor = *app.session.tensor();
        SimulateViewModel& simulate = *app.session.simulate();
        tensor.setMode(TensorViewModel::Challenge);
        answerTwo(*tensor.quiz());
        tensor.setMode(TensorViewModel::Explore);
        tensor.setMode(TensorViewModel::Challenge);
        QCOMPARE(tensor.heading(), "Question 3 of 5");

        simulate.setTopic(1);
        simulate.setMode(SimulateViewModel::Challenge);
        answerTwo(*simulate.quiz());
        simulate.setTopic(3);
        QCOMPARE(simulate.heading(), "Question 1 of 5");
        QCOMPARE(recordsOf(app.session),
                 (QStringList{"Challenge 1 on Simulate: Collectives", "Challenge 1 on Tensor"}));
        app.session.learn()->records()->open(0);
        QVERIFY(app.session.director()->key() == "simulate" && simulate.heading() == "Question 3 of 5");

        for (Round& round = *simulate.quiz(); simulate.roundSeed() == 1; round.next())
            round.asker()->showAnswer();
        QCOMPARE(recordsOf(app.session).size(), 2);
        VERIFY_CONTAINS(factsOf(app.session.learn()->records()->rows()).first(),
                        "of 5 right at the first try");
    }

    void aLessonStartsBeforeItsSearchesAndNamesAMistakeThatOneFinds()
    {
        test::WholeSession app;
        app.openLesson(test::writeFile(app.folder, "plans.json", R"({
            "format": "shardwise-lesson", "version": 4, "title": "Plans", "summary": "Two searches.", "steps": [
            {"title": "One", "set": {"screen": "plan", "model": "1B", "gpus": 1}, "text": "It is {plan_layout}.",
             "ask": {"prompt": "Does it fit?", "answer": "plan_fits"}},
            {"title": "Two", "text": "Look.", "ask": {"prompt": "Which?", "options": ["This", "That"], "answer": "plan_layout"}}]})"));
        const Lesson read = *readLesson(app.folder.filePath("plans.json"), test::screens());
        QVERIFY(read.steps[0].unsearched && read.steps[1].unsearched);
        QTRY_VERIFY(app.session.lesson()->asks());
        VERIFY_CONTAINS(app.session.lesson()->text(), "It is ");
        QCOMPARE(app.session.lesson()->asker()->options(), (QStringList{"Yes", "No"}));
        QTRY_VERIFY(app.session.announcer()->problem().contains("step 2: exactly one option"));
    }
};

const test::Suite<RecordsTest> recordsSuite;
#include "RecordsTest.moc"
