#include "core/SeededRandom.h"
#include "io/cluster/ClusterPresets.h"
#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Language.h"

#include <QSignalSpy>
#include <QThreadPool>

using namespace shardwise;

namespace {

/// Does at random what a user can do, on every screen.
class Fiddler {
public:
    Fiddler(Session& session, int seed) : m_session(session), m_random(seed) {}

    void fiddle(int actions)
    {
        for (; actions > 0; --actions) {
            const QString screen = oneOf(m_session.director()->keys());
            m_session.director()->setScreen(screen);
            if (screen == "decide")
                withScenario();
            else if (screen == "tensor")
                withTensor();
            else if (screen == "simulate")
                withSimulate();
            else if (screen == "cluster")
                withCluster();
            else if (screen == "plan")
                withPlan();
            else
                withLearn();
            if (below(2) == 0
                && (screen != "tensor" || m_session.tensor()->pass()->veil() == TensorPass::NoVeil))
                m_session.director()->goToStep(below(8));
        }
        m_session.director()->goToStep(m_session.director()->step());
    }

private:
    int below(int count) { return m_random.below(count); }
    QString oneOf(const QStringList& all) { return m_random.pick(all); }

    void answer(Round& round)
    {
        for (int moves = below(7); moves > 0; --moves) {
            round.next();
            round.asker()->choose(below(3));
            if (const int move = below(4); move == 0)
                round.asker()->showAnswer();
            else if (move > 1)
                round.asker()->check(QString::number(below(9)));
        }
    }

    void withScenario()
    {
        m_session.scenario()->setModel(oneOf({"1B", "7.5B", "Llama 3 8B", "Mixtral 8x7B"}));
        m_session.scenario()->setGpuCount(1 << below(6));
        m_session.scenario()->setGpu(oneOf({"A100-40GB", "H100-80GB", "L40S-48GB"}));
    }

    void withTensor()
    {
        TensorViewModel& tensor = *m_session.tensor();
        TensorPass& pass = *tensor.pass();
        tensor.setMode(TensorViewModel::Explore);
        pass.setSetup({.shape = {.gpus = 1 + below(6),
                                 .rows = 6 + below(9),
                                 .columns = 6 + below(9),
                                 .split = static_cast<Split>(below(3))},
                       .seed = below(99),
                       .edits = {{Cell{.row = below(6), .column = below(6)}, below(9)}}});
        pass.setOneAtATime(below(2) == 0);
        pass.setLabels(below(2) == 0);
        pass.setStepDuration(105 << below(4));
        pass.player()->goToStep(below(4));
        tensor.scaling()->setLinkIndex(below(3));
        tensor.setMode(static_cast<TensorViewModel::Mode>(below(3)));
        tensor.chooseRound(QString::number(below(50)));
        answer(*tensor.quiz());
        if (below(2) == 0)
            pass.openRing();
    }

    void withSimulate()
    {
        SimulateViewModel& simulate = *m_session.simulate();
        simulate.setMode(SimulateViewModel::Explore);
        simulate.setTopic(below(static_cast<int>(io::topics().size())));
        // One setting can take away those after it.
        for (int index = 0; index < simulate.form()->fields().size(); ++index)
            test::enter(*simulate.form(), simulate.form()->fields().at(index).key, below(5));
        simulate.reshuffle();
        simulate.player()->setStepDuration(250 << below(4));
        simulate.setMode(static_cast<SimulateViewModel::Mode>(below(3)));
        simulate.chooseRound(QString::number(below(50)));
        answer(*simulate.quiz());
    }

    void withCluster()
    {
        ClusterViewModel& cluster = *m_session.cluster();
        cluster.input()->choosePreset(oneOf({"DGX-1", "DGX A100"}));
        cluster.checklist()->type(Checklist::Network, oneOf({"", "100.5", "8 x 400"}));
        m_session.scenario()->setModel(oneOf({"7B", "70B", "405B"}));
        m_session.scenario()->setGpuCount(8 << below(4));
        cluster.sizing()->setForTraining(below(2) == 0);
        cluster.sizing()->typeBackwardSeconds(oneOf({"", "0.25", "3"}));
        cluster.sizing()->setLayoutIndex(below(2));
        cluster.setPage(below(4));
    }

    void withPlan()
    {
        TrainingPage& plan = *m_session.plan()->training();
        JobForm& job = *plan.job();
        job.type("seq_len", oneOf({"", "2k"}));
        job.type("global_batch", oneOf({"64", "128"}));
        job.type("tokens", oneOf({"", "1.1T", "300B"}));
        job.type("price", oneOf({"", "1.85"}));
        for (const char* key :
             {"job", "method", "attention", "grad_precision", "optimizer", "offload", "loss"})
            job.choose(key, below(2));
        plan.job()->choose("framework", below(6));
        plan.job()->pins()->type("pp", oneOf({"1", "2"}));
        QVERIFY(QTest::qWaitFor([&] { return !plan.search()->busy(); }, 60'000));
        plan.openPlace(below(4));
        plan.setTab(static_cast<TrainingPage::Tab>(below(TrainingPage::ScalingTab + 1)));
        if (below(3) == 0) {
            job.choose("job", 2);
            m_session.plan()->serving()->form()->type("users", oneOf({"", "64"}));
            m_session.plan()->serving()->form()->choose("weights", below(3));
        }
    }

    void withLearn()
    {
        SelfCheck& check = *m_session.learn()->selfCheck();
        check.stop();
        check.chooseSeed(QString::number(below(999)));
        if (below(3) > 0)
            check.start();
        answer(*check.round());
    }

    Session& m_session;
    SeededRandom m_random;
};

/// What the screens say, which a state that was not captured would change.
QStringList wordsOf(Session& session)
{
    if (!QTest::qWaitFor([&] { return !session.plan()->training()->search()->busy(); }, 60'000))
        return {};
    // Decide and Cluster compare their rule with the search on another thread.
    QThreadPool::globalInstance()->waitForDone();
    QCoreApplication::processEvents();
    const SizingViewModel& sizing = *session.cluster()->sizing();
    Round& quiz = *session.tensor()->quiz();
    return {session.director()->current().summary(),
            session.tensor()->scaling()->verdict(),
            session.tensor()->heading(),
            session.simulate()->view()->holdings(0, 0, true),
            session.simulate()->quiz()->asker()->given(),
            quiz.asker()->prompt(),
            quiz.asker()->mark(),
            quiz.score(),
            sizing.backward(),
            sizing.layouts().value(sizing.layoutIndex()),
            session.learn()->summary()};
}

} // namespace

class ScenesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { text::installLanguage(); }
    void initTestCase() { text::installLanguage(); }

    void anyStateOfAnyScreenIsSavedAndReopensEqual()
    {
        QSet<QString> screensSaved;
        for (int seed = 1; seed <= 60; ++seed) {
            test::WholeSession app;
            Fiddler fiddler(app.session, seed);
            QList<QStringList> said;
            for (int count = 0; count < 3; ++count) {
                fiddler.fiddle(4);
                said << wordsOf(app.session);
                screensSaved << app.session.director()->key();
                QVERIFY(app.session.workspace()->add(QString::number(count)));
            }
            const WorkspaceFile made = app.session.workspace()->contents();
            const QString path = app.folder.filePath("random.shardwise");
            QVERIFY(app.save(path));

            test::WholeSession later;
            QVERIFY2(later.open(path), qPrintable(later.caption()));
            QVERIFY2(later.session.workspace()->contents() == made, test::readFile(path));
            for (const int index : {1, 0, 2}) {
                later.session.workspace()->go(index);
                QCOMPARE(wordsOf(later.session), said[index]);
                QVERIFY2(later.session.director()->capture() == made.deck.slides[index].scene,
                         test::readFile(path));
                QVERIFY(!later.session.workspace()->modified());
            }
        }
        QCOMPARE(screensSaved.size(), builtInScreens().size());
    }

    void aVersion3FileOpensWhole()
    {
        test::WholeSession app;
        TensorViewModel& tensor = *app.session.tensor();
        QVERIFY2(app.open(test::fixture("workspace-3.shardwise")), qPrintable(app.caption()));
        QCOMPARE(tensor.heading(), "Question 3 of 5");
        QCOMPARE(tensor.quiz()->outcomes(),
                 (QList<int>{Asker::Right, Asker::Wrong, Asker::Shown, Asker::Open, Asker::Open}));
        QCOMPARE(tensor.roundSeed(), 42);

        app.session.workspace()->go(0);
        QCOMPARE(app.pass.ring()->title(), "Reduce-scatter, step 2 of 6");
        QVERIFY(app.pass.ring()->isOpen() && app.pass.phase() == PassPlayer::Done && !app.pass.labels());
        QCOMPARE(app.pass.stepDuration(), 210);
        QCOMPARE(tensor.scaling()->links().value(tensor.scaling()->linkIndex()), "Network");

        app.session.workspace()->go(1);
        QCOMPARE(app.session.cluster()->sizing()->backward(), "0.25");
        QCOMPARE(app.session.cluster()->sizing()->layoutIndex(), 1);

        app.session.workspace()->go(2);
        VERIFY_CONTAINS(app.session.learn()->summary(), "Exercise 2 of 10");
        QCOMPARE(app.session.learn()->selfCheck()->seed(), 2026);
    }

    void aFileWithAJobATopicAndHomeworkOpensWhole()
    {
        test::WholeSession app;
        QVERIFY2(app.open(test::fixture("workspace-3-course.shardwise")), qPrintable(app.caption()));
        const PlanInputs inputs = app.session.director()->capture().scenario.plan;
        QVERIFY(inputs.technique
                == (Technique{.precision = Precision::Fp8,
                              .method = Method::Lora,
                              .loraRank = 32,
                              .loraTargets = LoraTargets::QueryAndValue,
                              .optimizer = Optimizer::AdamBf16,
                              .offload = Offload::All,
                              .loss = Loss::Chunked,
                              .tensorOverlap = true}));
        QVERIFY(inputs.price == 2.5 && inputs.purpose == Purpose::FineTuning);
        QCOMPARE(app.session.plan()->training()->job()->facts()->gpuName(), "Capped H100");
        QCOMPARE(app.session.plan()->training()->tab(), TrainingPage::TimeTab);

        app.session.workspace()->go(0);
        VERIFY_CONTAINS(app.session.director()->current().summary(), "6 experts");
        app.session.workspace()->go(1);
        VERIFY_CONTAINS(app.session.learn()->summary(), "Exercise 2 of 6");
    }

    void aVersion4FileOpensWholeAndAnEarlierOneKeepsTheTextbook()
    {
        test::WholeSession app;
        const auto inputs = [&app] { return app.session.director()->capture().scenario.plan; };
        QVERIFY2(app.open(test::fixture("workspace-4.shardwise")), qPrintable(app.caption()));
        QVERIFY(inputs().leavesFrameworkOpen() && inputs().nodeRam == 256);
        app.session.workspace()->go(0);
        QVERIFY(inputs().textbook && inputs().technique.tensorOverlap == false);

        for (const char* file : {"workspace-1.shardwise", "workspace-3.shardwise"})
            QVERIFY(readWorkspace(test::fixture(file), test::screens()).value().scene.scenario.plan.textbook);
    }

    void aVersion5FileOpensWithItsDraftAndWhatWasSetAside()
    {
        test::WholeSession app;
        QVERIFY2(app.open(test::fixture("workspace-5.shardwise")), qPrintable(app.caption()));
        const ClusterInput& input = *app.session.cluster()->input();
        QVERIFY(input.text().endsWith("n[1-") && input.fileNames() == QStringList{"gpus.txt"});
        QCOMPARE(app.session.scenario()->cluster().nodeCount(), 8);
        QVERIFY(!app.session.workspace()->modified());
        QCOMPARE(app.session.workspace()->contents().setAside.value(0).scenario.plan.globalBatch, 96);
    }

    void aLessonOfEachVersionPlays()
    {
        for (const auto& [file, says] : {std::pair{"lesson-1.json", "DP 4 with ZeRO-1"},
                                         {"lesson-2.json", "TP 2"},
                                         {"lesson-3.json", "Reduce-scatter, step 1 of 6"},
                                         {"lesson-4.json", "It runs as DP 8"}}) {
            test::WholeSession app;
            QVERIFY2(app.openLesson(test::fixture(file)), qPrintable(app.caption()));
            QTRY_VERIFY(
                (app.session.lesson()->text() + app.session.director()->current().summary()).contains(says));
        }
    }

    void anyChangeMarksAnOpenWorkspaceUnsavedAndLookingAroundDoesNot()
    {
        using Change = std::function<void(Session&)>;
        for (const Change& change : QList<Change>{
                 [](Session& session) { session.scenario()->setGpuCount(24); },
                 [](Session& session) { session.tensor()->pass()->setRows(5); },
                 [](Session& session) { session.tensor()->pass()->toggleLabels(); },

                 [](Session& session) { session.tensor()->scaling()->setLinkIndex(1); },
                 [](Session& session) { session.cluster()->sizing()->typeBackwardSeconds("2"); },
                 [](Session& session) { session.simulate()->reshuffle(); },

                 [](Session& session) { session.plan()->training()->job()->choose("attention", 1); }}) {
            test::WholeSession app;
            const Workspace& workspace = *app.session.workspace();
            QVERIFY(app.save(app.folder.filePath("talk.shardwise")));
            app.session.director()->goToStep(2);
            app.session.learn()->startLesson(4);
            app.session.lesson()->leave();
            app.session.director()->setScreen("cluster");
            app.pass.openRing();
            app.session.plan()->training()->setTab(TrainingPage::RanksTab);
            app.session.learn()->selfCheck()->start();
            QVERIFY(!workspace.modified());

            const QSignalSpy told(&workspace, &Workspace::edited);
            change(app.session);
            QVERIFY(workspace.modified() && !told.isEmpty());
            QVERIFY(app.save() && !workspace.modified());
        }
    }

    void aChangeOfLanguageKeepsEverything()
    {
        test::WholeSession app;
        app.preferences.setLanguage(1);
        app.session.scenario()->setGpuCount(24);
        Fiddler(app.session, 3).fiddle(12);
        app.session.learn()->selfCheck()->start();
        app.session.learn()->selfCheck()->round()->asker()->showAnswer();
        QVERIFY(app.session.workspace()->add("Mine"));
        const Scene own = app.session.director()->capture();
        app.session.learn()->startLesson(2);
        app.session.lesson()->goTo(1);
        app.session.lesson()->asker()->showAnswer();
        const QString english = app.session.lesson()->text();
        const QString said = app.caption();

        app.preferences.setLanguage(2);
        QVERIFY(app.session.lesson()->text() != english);
        QVERIFY(app.session.lesson()->stepIndex() == 1 && app.session.lesson()->asker()->isSettled());
        QVERIFY(app.session.announcer()->transcript().contains(said));
        app.session.lesson()->leave();
        QVERIFY(app.session.director()->capture() == own);
        QVERIFY(app.session.history()->canUndo() && app.session.workspace()->canUndo());
    }

    void aBookmarkedPredictionIsAskedAnsweredAndLeft()
    {
        test::WholeSession app;
        Presenter& presenter = *app.session.presenter();
        app.session.director()->setScreen("tensor");
        app.session.tensor()->setMode(TensorViewModel::Predict);
        app.session.workspace()->add("Guess");
        app.session.tensor()->setMode(TensorViewModel::Explore);
        app.pass.openRing();
        app.session.workspace()->add("The ring");

        presenter.start(true);
        QCOMPARE(presenter.stage()->heading(), app.session.tensor()->quiz()->asker()->prompt());
        presenter.next();
        QCOMPARE(presenter.stage()->heading(), "Guess");
        presenter.next();
        QCOMPARE(presenter.stage()->heading() + presenter.stage()->frameName(), "The ringRing");
        VERIFY_CONTAINS(app.caption(), "Slide 2 of 2");
    }
};

const test::Suite<ScenesTest> scenesSuite;
#include "ScenesTest.moc"
