#include "scenes/learn/LessonFile.h"
#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Language.h"
#include "viewmodels/puzzle/BuildView.h"

using namespace shardwise;

namespace {

struct Building : test::WholeSession {
    template <typename... Home>
    explicit Building(const Home&... home) : WholeSession(home...)
    {
        session.director()->setScreen("simulate");
        simulate.setMode(QuizViewModel::Build);
    }

    [[nodiscard]] const BuildView& view() const { return *qobject_cast<BuildView*>(simulate.view()); }
    [[nodiscard]] int kindNamed(const QString& name) const
    {
        const QList<Listing> kinds = cards.kinds();
        return static_cast<int>(std::ranges::find(kinds, name, &Listing::name) - kinds.begin());
    }

    SimulateViewModel& simulate = *session.simulate();
    Builder& builder = *simulate.builder();
    CardList& cards = *builder.cards();
};

} // namespace

class BuildTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { text::installLanguage("en"); }

    void aPuzzleIsSolvedWithCardsAndEachEditSaysTheVerdict()
    {
        Building app;
        VERIFY_CONTAINS(app.caption(), "Puzzle 1 of 14: Order a step on one GPU.");
        app.session.openPuzzle("replicas");
        app.cards.setCurrent(3);
        app.cards.add(app.kindNamed("All-reduce gradients"));
        VERIFY_CONTAINS(app.caption(), "Added All-reduce gradients 2 as card 5. Layer 1 now differs");
        QCOMPARE(app.simulate.player()->step(), app.view().lastStep());
        QCOMPARE(app.view().relation(0, 0, app.view().lastStep()), "≠");
        QCOMPARE(app.view().relation(0, 1, app.view().lastStep()), "=");
        app.cards.add(app.kindNamed("All-reduce gradients"));
        QVERIFY(!app.builder.solved());
        app.cards.move(5, 6);
        VERIFY_CONTAINS(app.caption(), "Moved after Backward layer 1. It works");
        QCOMPARE(app.builder.puzzles()[2].facts, "Solved");

        app.simulate.undo();
        QVERIFY(!app.builder.solved());
        app.simulate.setMode(QuizViewModel::Explore);
        QVERIFY(!app.simulate.canUndo());
    }

    void cardsLeaveCommentsAndUnreadableLinesAlone()
    {
        Building app;
        app.builder.type("# mine\nforward 2  # second\nfroward\nforward 1");
        VERIFY_CONTAINS(app.builder.verdict(), "line 3");
        app.cards.move(1, 0);
        app.cards.vary(1, 1);
        QCOMPARE(app.builder.program(), "# mine\nforward 1\nforward layer 1 # second\nfroward");
        app.builder.type(io::builtInPuzzles().first().solution + "\nfroward");
        QVERIFY(!app.builder.solved());
        QVERIFY(!app.builder.goals().first().met);
    }

    void aCardCanBeAddedToAStageThatHasNoHeadingYet()
    {
        Building app;
        app.session.openPuzzle("pipeline");
        app.builder.type({});
        app.cards.setStage(2);
        app.cards.add(0);
        app.cards.setStage(0);
        app.cards.add(0);
        QCOMPARE(app.builder.program(), "forward, micro-batch 1\nstage 3:\nforward, micro-batch 1");
    }

    void typingALineIsOneStepOfUndoAndTooMuchIsRefused()
    {
        Building app;
        const QString start = app.builder.program();
        for (const char* typed : {" ", " #", " # a"})
            app.builder.type(start + typed);
        app.builder.type(QString(io::longestProgram + 1, 'x'));
        VERIFY_CONTAINS(app.session.announcer()->problem(), "200,000");
        QCOMPARE(app.builder.program(), start + " # a");
        app.simulate.undo();
        QCOMPARE(app.builder.program(), start);
    }

    void hintsComeOneAtATimeAndTheSolutionLast()
    {
        Building app;
        for (int shown = 0; shown <= 3; ++shown) {
            QCOMPARE(app.builder.hints().size(), shown);
            QVERIFY(app.builder.solution().isEmpty());
            app.builder.showHint();
        }
        app.builder.useSolution();
        QVERIFY(app.builder.solved());
        QCOMPARE(app.builder.puzzles().first().facts, "Solved after seeing the solution");
    }

    void programsAndATeachersPuzzleOutliveTheWindow()
    {
        const QTemporaryDir home;
        const QString typed = "forward 1, # \"quoted\"; @home\n[x]";
        {
            Building app{QDir(home.path())};
            app.builder.type(typed);
            app.builder.openFile(FIXTURES "/puzzle-1.json");
            app.cards.remove(0);
        }
        Building app{QDir(home.path())};
        QCOMPARE(app.builder.title(), "Accumulate, then sum");
        QCOMPARE(app.cards.rowCount(), 3);
        app.builder.openAt(0);
        QCOMPARE(app.builder.program(), typed);
    }

    void aWorkspaceShowsItsProgramWithoutReplacingTheStudents()
    {
        Building teacher;
        teacher.builder.type(io::builtInPuzzles().first().solution);
        teacher.simulate.player()->goToStep(3);
        const QString path = teacher.folder.filePath("solved.shardwise");
        QVERIFY(teacher.save(path));

        Building student;
        student.builder.type("compare");
        QVERIFY(student.open(path));
        QVERIFY(student.builder.solved());
        QCOMPARE(student.simulate.player()->step(), 3);
        QCOMPARE(student.builder.puzzles().first().facts, "Begun");
        student.builder.openAt(0);
        QCOMPARE(student.builder.program(), "compare");
    }

    void undoingAWorkspacesPuzzleGoesBackToTheStudents()
    {
        Building teacher;
        teacher.session.openPuzzle("ring");
        test::WholeSession student;
        student.session.director()->show(teacher.session.director()->capture());
        student.session.simulate()->undo();
        QCOMPARE(student.session.simulate()->builder()->index(), 0);
    }

    void changeThisRunOpensWhatExploreShows()
    {
        Building app;
        for (const char* topic : {"zero", "pipeline", "together"}) {
            app.simulate.setMode(QuizViewModel::Explore);
            app.simulate.setTopic(static_cast<int>(io::topicKeys().indexOf(topic)));
            const QString title = app.simulate.view()->title();
            app.simulate.changeRun();
            QCOMPARE(app.builder.title(), title);
            QVERIFY(app.builder.solved());
            app.cards.remove(0);
            QVERIFY(!app.builder.solved());
        }
    }

    void everyStepOfARandomProgramCanBeShown()
    {
        Building app;
        SeededRandom random(3);
        for (int round = 0; round < 400; ++round) {
            if (round % 8 == 0) {
                app.builder.openAt(random.below(14));
                app.builder.type(io::builtInPuzzles()[app.builder.index()].solution);
            }
            const int count = app.cards.rowCount();
            if (random.below(2) == 0)
                app.cards.add(random.below(static_cast<int>(app.cards.kinds().size())));
            else
                app.cards.move(random.below(count), random.below(count));
            const BuildView& view = app.view();
            for (int step = 0; step <= view.lastStep(); ++step) {
                const int gpu = random.below(view.gpus());
                const int layer = view.layerOn(gpu, view.focusOn(gpu, step));
                const QString words = view.speech(step, Preferences::WithNumbers)
                                      + view.holdings(gpu, step, true)
                                      + view.describeMarked(gpu, layer, step % 2, step)
                                      + view.noteOn(gpu, step).choices.first();
                QVERIFY2(!words.contains(QRegularExpression(R"(%L?\w|\(e?s\))")), qPrintable(words));
                QVERIFY(!view.flow(gpu, step).isEmpty());
            }
        }
    }

    void eachStepOfEachToyLightsCodeAndSaysIt()
    {
        Building app;
        app.simulate.setMode(QuizViewModel::Explore);
        CodeListing& code = *app.simulate.code();
        code.watch(this);
        for (int topic = 0; topic < io::topics().size(); ++topic) {
            app.simulate.setTopic(topic);
            QVERIFY(!code.classes().first().isEmpty());
            // The schedule that the pipeline is compared with has steps of its own.
            if (io::topicKeys()[topic] == "pipeline")
                test::enter(*app.simulate.form(), "compare_with", 0);
            for (int step = 1; app.simulate.view()->isToy() && step < app.simulate.view()->lastStep();
                 ++step) {
                app.simulate.player()->goToStep(step);
                VERIFY_CONTAINS(app.caption(),
                                QString("Code line %1: ").arg(code.litAt(step).value(0, -1) + 1));
            }
        }
        QCOMPARE(CodeListing::styled("  a < dist.send(b)", "red"),
                 R"(&nbsp;&nbsp;a &lt; <font color="red">dist.send</font>(b))");
    }

    void eachPuzzleHasALessonThatEndsByPointingToIt()
    {
        Building app;
        const QList<Lesson> lessons = builtInLessons(test::screens());
        for (const io::Puzzle& puzzle : io::builtInPuzzles())
            QVERIFY2(std::ranges::count(lessons, puzzle.lesson, &Lesson::id) == 1, qPrintable(puzzle.id));
        app.session.learn()->startLesson(0);
        app.session.lesson()->goTo(app.session.lesson()->stepCount());
        QTRY_COMPARE(app.session.learn()->results()->puzzles().value(0).facts, "order");
    }
};

const test::Suite<BuildTest> buildSuite;
#include "BuildTest.moc"
