#include "core/SeededRandom.h"
#include "core/simulate/RealSize.h"
#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Language.h"
#include "viewmodels/common/Segment.h"
#include "viewmodels/simulate/PipelineView.h"
#include "viewmodels/simulate/TogetherView.h"
#include "viewmodels/simulate/ZeroView.h"

using namespace shardwise;

namespace {

struct Simulating : test::WholeSession {
    explicit Simulating(const QString& topic)
    {
        session.director()->setScreen("simulate");
        simulate.setTopic(static_cast<int>(io::topicKeys().indexOf(topic)));
    }

    void set(const QString& key, int value) { test::enter(*simulate.form(), key, value); }

    SimulateViewModel& simulate = *session.simulate();
    RunPlayer& player = *simulate.player();
    Asker& asker = *simulate.quiz()->asker();
};

} // namespace

class SimulateViewModelTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { text::installLanguage("en"); }

    void aSettingThatCannotWorkIsRefusedAndTheLastStays()
    {
        Simulating app("together");
        app.player.goToStep(5);
        app.set("tp", 8);
        QCOMPARE(app.simulate.form()->problem(),
                 "TP: TP 8 cannot share a width of 4: each GPU needs at least one row.");
        QCOMPARE(app.caption(), app.simulate.form()->problem());
        QCOMPARE(app.simulate.view()->gpus(), 8);
        QCOMPARE(app.player.step(), 5);
        app.set("dp", 4);
        QVERIFY(app.simulate.form()->problem().isEmpty());
        app.set("pp", 3);
        VERIFY_CONTAINS(app.simulate.form()->problem(), "24 GPUs");
    }

    void fewerMicroBatchesTakeTheFollowedOneAlong()
    {
        Simulating app("pipeline");
        app.set("micro_batches", 3);
        QCOMPARE(app.simulate.view()->experiment().as<io::PipelineSettings>().followed, 3);
        app.set("follow", 4);
        VERIFY_CONTAINS(app.simulate.form()->problem(), "there is no micro-batch 4");
        app.player.goToStep(6);
        app.set("follow", 1);
        QCOMPARE(app.player.step(), 6);
    }

    void oneKeySaysWhatAGpuHoldsAndItsPeak()
    {
        Simulating app("zero");
        app.set("zero", 3);
        app.player.stepForward();
        VERIFY_CONTAINS(app.caption(), "GPU 0 now holds 36 numbers");
        for (int press = 0; press < 3; ++press)
            app.simulate.visitGpu(1);
        QCOMPARE(app.caption(),
                 "GPU 2 holds 36 numbers: 20 weights, 8 gradients and 8 of optimizer state. It has sent 12 "
                 "numbers. "
                 "At its peak, in step 10, it holds 60: 32 weights, 20 gradients and 8 of optimizer state.");
    }

    void replicasGetDifferentGradientsAndEndWithTheSameWeights()
    {
        const Simulating app("zero");
        const auto& view = *qobject_cast<ZeroView*>(app.simulate.view());
        QCOMPARE(view.stepTitle(4), "Backward through layer 2");
        QVERIFY(view.matrix(0, 1, 1, 4, true) != view.matrix(1, 1, 1, 4, true));
        VERIFY_CONTAINS(view.cell(1, 1, 1, 0, 0, 4), "It is error times input");
        VERIFY_CONTAINS(view.cell(1, 1, 1, 0, 0, view.lastStep()), "one term from each GPU");
        QVERIFY(view.matrix(0, 1, 0, view.lastStep(), true) == view.matrix(3, 1, 0, view.lastStep(), true));
        QVERIFY(view.matrix(0, 1, 0, view.lastStep(), true) != view.matrix(0, 1, 0, 0, true));
    }

    void oneForwardOneBackwardSavesMemoryAndNotTime()
    {
        Simulating app("pipeline");
        app.player.goToStep(Scene::lastStep);
        VERIFY_CONTAINS(
            app.caption(),
            "1F1B takes 33 units of time, with a bubble of 27%, and its fullest GPU keeps 32 numbers");
        VERIFY_CONTAINS(
            app.caption(),
            "GPipe takes 33 units of time, with a bubble of 27%, and its fullest GPU keeps 64 numbers");
        const auto& view = *qobject_cast<PipelineView*>(app.simulate.view());
        QCOMPARE(view.holdings(0, 17, false),
                 "Under 1F1B, stage 1 holds the activations of micro-batches 3, 4, 5, and 6. "
                 "Under GPipe, stage 1 holds the activations of micro-batches 1, 2, 3, 4, 5, 6, 7, and 8.");
        QCOMPARE(view.describeBar(0, 3, 0), "Stage 4, bubble. From time 0 to 3.");
    }

    void aPipelineSaysWhyItSavesMemoryAndNoTime()
    {
        Simulating app("pipeline");
        app.player.goToStep(1);
        VERIFY_CONTAINS(app.caption(),
                        "Stage 1 ends forward 1 and keeps its activations for the way back, so it holds 1 "
                        "micro-batch. Stage 2 waits for micro-batch 1 to reach it.");
        app.player.goToStep(5);
        VERIFY_CONTAINS(app.caption(), "Stage 1 starts nothing new until micro-batch 1 has come back.");
        app.player.goToStep(Scene::lastStep);
        VERIFY_CONTAINS(app.simulate.reason(),
                        "The time is the same: both run the same passes, and a stage waits 9 in both");
        VERIFY_CONTAINS(app.simulate.reason(), "stage 1 holds at most 4 micro-batches, not 8.");

        const auto& view = *qobject_cast<PipelineView*>(app.simulate.view());
        QCOMPARE(view.describeStage(0, 0, 0, true),
                 "Stage 1: 4 forward, then 4 times backward and forward in turn, then 4 backward. It waits 9 "
                 "in all, and holds at most 4.");
        QCOMPARE(view.describeStage(1, 3, 0, true),
                 "Stage 4: 8 forward, then 8 backward. It waits 9 in all, and holds at most 8.");
    }

    void zeroThreeSaysWhyItSendsHalfAsMuchAgain()
    {
        Simulating app("zero");
        app.set("zero", 3);
        app.player.goToStep(Scene::lastStep);
        VERIFY_CONTAINS(app.caption(),
                        "GPU 0 sends 72 numbers: 24 to gather the weights going forward, 24 to gather them "
                        "again going back, and 24 to reduce-scatter the gradients. Without ZeRO it sends 48");
    }

    void theTrafficAtRealSizeGrowsAsTheToysDoes()
    {
        // One transfer of the toy's 32 weights among four GPUs sends 24 numbers.
        Simulating app("zero");
        for (int zero = 0; zero <= 3; ++zero) {
            for (const int microBatches : {1, 4}) {
                app.set("zero", zero);
                app.set("micro_batches", microBatches);
                const int transfers = sim::weightTransfersPerStep(static_cast<ZeroStage>(zero), microBatches);
                VERIFY_CONTAINS(app.simulate.view()->verdict(),
                                QString("sends %1 numbers").arg(24 * transfers));
            }
        }
        app.player.goToStep(1);
        VERIFY_CONTAINS(app.simulate.realSize().subject, "each GPU sends 137 GiB per step");
    }

    void aRunWithOverlapSharesItsAxisWithTheOneWithout()
    {
        Simulating app("zero");
        const auto end = [&app](int overlap) {
            app.set("overlap", overlap);
            const auto& view = *qobject_cast<ZeroView*>(app.simulate.view());
            return std::pair(view.timeAt(view.lastStep()), view.ticks().last().share);
        };
        const auto [without, lastTick] = end(0);
        QCOMPARE(without, 1.0);
        QCOMPARE(end(1), std::pair(4.5 / 5.5, lastTick));
    }

    void thePreferenceChoosesHowMuchAStepSays()
    {
        Simulating app("zero");
        app.set("zero", 3);
        const auto firstStep = [&app](Preferences::Narration narration) {
            app.preferences.setNarration(narration);
            app.player.reset();
            app.player.stepForward();
            return app.caption();
        };
        const QString change = "GPU 0 sends 12 numbers. It gives the others row 0, and gets theirs. GPU 0 "
                               "now holds 36 numbers, up from 24.";
        const QString title = "Step 1: All-gather layer 1's weights. ";
        QCOMPARE(app.preferences.narration(), Preferences::Explained);
        QCOMPARE(firstStep(Preferences::Brief), title + change);
        VERIFY_CONTAINS(app.simulate.reason(), "The forward pass needs all of layer 1");
        QCOMPARE(firstStep(Preferences::Explained), title + app.simulate.reason() + " " + change);
        VERIFY_CONTAINS(firstStep(Preferences::WithNumbers),
                        change + " From time 0 to 0.5. GPU 0 holds 36 numbers: 20 weights");
    }

    void everyStepOfEveryTopicSpeaksWhatTheEyeReads()
    {
        for (const QString& topic : io::topicKeys()) {
            Simulating app(topic);
            while (app.player.step() < app.player.lastStep()) {
                app.player.stepForward();
                const QString sentence = app.simulate.view()->sentence(app.player.step());
                QVERIFY(!sentence.isEmpty());
                VERIFY_CONTAINS(app.caption(), sentence);
                QVERIFY2(app.caption().chopped(1).split(". ").removeDuplicates() == 0,
                         qPrintable(app.caption()));
            }
        }
    }

    void theTallyCountsEachAxis()
    {
        const Simulating app("together");
        const auto& view = *qobject_cast<TogetherView*>(app.simulate.view());
        QStringList counts;
        for (const auto& each : view.tallies(4, view.lastStep()))
            counts << QString("%1 %2").arg(each.axis).arg(each.done);
        QCOMPARE(counts, (QStringList{"TP 4", "PP 2", "DP 2"}));
        VERIFY_CONTAINS(
            view.groups(5),
            "Its TP group is GPUs 4 and 5. Its DP group is GPUs 5 and 7. Its PP group is GPUs 1 and 5.");
    }

    void theMaskIdlesGpusUnlessTheOrderIsZigzag()
    {
        Simulating app("context");
        app.player.goToStep(2);
        VERIFY_CONTAINS(app.caption(), "The GPUs compute 0, 4, 4, and 4 scores.");
        VERIFY_CONTAINS(app.simulate.view()->sentence(2), "GPU 0 is idle");
        QCOMPARE(app.simulate.view()->verdict(),
                 "In all, the GPUs compute 3, 7, 11, and 15 scores. In zigzag order, the busiest has 9.");
        // 8,192 tokens × 2 × 8 heads of 128 numbers of 2 bytes.
        VERIFY_CONTAINS(app.simulate.realSize().subject.simplified(), "32 MiB");
        app.set("order", 1);
        VERIFY_CONTAINS(app.simulate.view()->verdict(), "9, 9, 9, and 9 scores");
        app.set("gpus", 5);
        VERIFY_CONTAINS(app.simulate.form()->problem(), "at least 10 of them, not 8");
    }

    void theBusiestExpertSetsThePace()
    {
        Simulating app("experts");
        QCOMPARE(app.simulate.view()->verdict(),
                 "The busiest GPU takes 4 turns. With the even router it takes 2.");
        VERIFY_CONTAINS(app.simulate.view()->sentence(6), "have nothing left to do");
        // Three quarters of 4,096 tokens of 4,096 numbers of 2 bytes.
        VERIFY_CONTAINS(app.simulate.realSize().subject.simplified(), "24 MiB");
        app.set("router", 0);
        VERIFY_CONTAINS(app.simulate.view()->verdict(), "takes 2 turns");
    }

    void theRealSizeFollowsTheScenario()
    {
        Simulating app("zero");
        app.set("zero", 3);
        // 3 × 7/8 × 14 GB.
        QCOMPARE(app.simulate.realSize().subject.simplified(),
                 "7B on 8 × A100-80GB: each GPU sends 34.2 GiB per step");
        const QList<Segment> routes = app.simulate.realSize().routes;
        QCOMPARE(routes.first().amount.simplified(), "156 ms");
        VERIFY_CONTAINS(routes.last().amount, "speed assumed");
        app.session.scenario()->setModel("70B");
        VERIFY_CONTAINS(app.simulate.realSize().subject, "70B on 8");
    }

    void theAdviceOnTheBubbleHoldsWhenFollowed()
    {
        Simulating app("pipeline");
        app.set("stages", 2);
        app.set("compare_with", 0);
        VERIFY_CONTAINS(app.simulate.realSize().lesson, "from 10 micro-batches");
        for (const auto& [microBatches, share] : {std::pair{9, "10%"}, {10, "9%"}}) {
            app.set("micro_batches", microBatches);
            VERIFY_CONTAINS(app.simulate.view()->verdict(), QString("a bubble of %1").arg(share));
        }
    }

    void undoTakesBackSettingsAndReshuffles()
    {
        Simulating app("collectives");
        const QString before = app.simulate.view()->holdings(0, 0, false);
        app.set("gpus", 6);
        app.simulate.reshuffle();
        app.session.director()->undo();
        app.session.director()->undo();
        QCOMPARE(app.simulate.view()->holdings(0, 0, false), before);
        app.session.director()->redo();
        QCOMPARE(app.simulate.view()->gpus(), 6);
    }

    void underReducedMotionPlayTakesOneStep()
    {
        Simulating app("collectives");
        app.preferences.setProperty("motion", Preferences::Reduced);
        app.player.toggle();
        QCOMPARE(app.player.step(), 1);
        QVERIFY(!app.player.playing());
    }

    void watchingAVerdictOpensItsStrategy()
    {
        test::WholeSession app;
        app.session.scenario()->setModel("70B");
        app.session.scenario()->setGpuCount(256);
        app.session.director()->goToStep(Scene::lastStep);
        app.session.watchItRun();
        QCOMPARE(app.session.director()->key(), "simulate");
        const sim::StepSetup setup =
            app.session.simulate()->view()->experiment().as<io::TogetherSettings>().setup(0);
        QCOMPARE((Numbers{setup.dp, setup.tp, setup.pp, static_cast<int>(setup.zero)}),
                 (Numbers{2, 2, 1, 1}));
    }

    void everySettingCanBeNarratedAndAskedAbout()
    {
        SeededRandom random(7);
        for (const io::Experiment& topic : io::topics()) {
            Simulating app(topic->key());
            for (int round = 0; round < 60; ++round) {
                const io::SettingRow row = random.pick(app.simulate.view()->experiment()->copy()->settings());
                if (!row.applies)
                    continue;
                app.set(row.key, random.between(static_cast<int>(row.type.allowed.least),
                                                static_cast<int>(row.type.allowed.most)));
                const RunView& view = *app.simulate.view();
                for (int step = 0; step <= view.lastStep(); ++step) {
                    const QString words = view.sentence(step) + view.speech(step, Preferences::WithNumbers)
                                          + view.holdings(view.gpus() - 1, step, false);
                    QVERIFY2(!words.contains(QRegularExpression(R"(%L?\w|\(e?s\)|differ from)")),
                             qPrintable(words));
                }
                for (int turn = 0; turn < 5; ++turn) {
                    const text::RunQuestion runQuestion = view.runQuestion(turn, random);
                    QVERIFY(runQuestion.asked <= runQuestion.shown && runQuestion.shown <= view.lastStep());
                    QVERIFY(runQuestion.question.options.isEmpty()
                            || (runQuestion.question.answer >= 0
                                && runQuestion.question.answer < runQuestion.question.options.size()));
                }
            }
        }
    }

    void aPredictionIsAnsweredFromTheFigure()
    {
        Simulating app("collectives");
        app.simulate.setMode(SimulateViewModel::Predict);
        QVERIFY(app.simulate.veiled());
        const int asked = app.player.step();
        app.session.director()->goToStep(Scene::lastStep);
        QCOMPARE(app.player.step(), asked);
        app.asker.showAnswer();
        QVERIFY(!app.simulate.veiled());
        QCOMPARE(app.player.step(), asked + 1);
        for (int turn = 0; turn < 2; ++turn) {
            app.asker.showAnswer();
            app.simulate.quiz()->next();
        }
        QCOMPARE(app.asker.prompt(), "How many numbers will GPU 0 have sent by the end?");
        app.asker.check("12");
        QCOMPARE(app.asker.outcome(), Asker::Right);
    }

    void aChallengeOnlyBorrowsTheFigure()
    {
        Simulating app("pipeline");
        app.set("stages", 7);
        app.simulate.setMode(SimulateViewModel::Challenge);
        for (; app.simulate.quiz()->score().isEmpty(); app.asker.showAnswer())
            app.simulate.quiz()->next();
        QCOMPARE(app.simulate.quiz()->score(), "The round is over: 0 of 5 right.");
        app.simulate.setMode(SimulateViewModel::Explore);
        QCOMPARE(app.simulate.view()->gpus(), 7);
    }

    void aFileWithAnImpossibleSettingIsRefused()
    {
        test::WholeSession app;
        QVERIFY(!app.open(
            test::writeFile(app.folder, "bad.shardwise", R"({"format": "shardwise-workspace", "version": 3,
                                          "scene": {"simulate": {"together": {"tp": 8}}}})")));
        VERIFY_CONTAINS(app.session.announcer()->problem(), "TP 8 cannot share a width of 4");
    }
};

const test::Suite<SimulateViewModelTest> simulateViewModelSuite;
#include "SimulateViewModelTest.moc"
