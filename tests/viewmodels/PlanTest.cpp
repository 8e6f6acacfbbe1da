#include "io/frameworks/Frameworks.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "support/WholeSession.h"

#include <QSignalSpy>
#include <QTest>

using namespace shardwise;

namespace {

/// The last of the form's frameworks.
int textbook()
{
    return static_cast<int>(io::frameworks().size()) + 1;
}

QString textIn(const JobForm& job, const QString& key)
{
    const QList<FormField> fields = job.fields();
    return std::ranges::find(fields, key, &FormField::key)->text;
}

struct Planner : test::WholeSession {
    TrainingPage& plan = *session.plan()->training();

    Planner()
    {
        session.scenario()->setModel("Llama 3 70B");
        session.scenario()->setGpuCount(256);
        session.scenario()->setGpu("H100-80GB");
    }

    [[nodiscard]] bool settle()
    {
        return QTest::qWaitFor([this] { return !plan.search()->busy(); }, 60'000);
    }

    [[nodiscard]] bool show()
    {
        session.director()->setScreen("plan");
        return settle();
    }
};

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private slots:
    void searchesOnlyWhileShownAndSaysTheAnswer()
    {
        Planner planner;
        QVERIFY(!planner.plan.search()->busy() && planner.plan.list()->rowCount() == 0);
        QVERIFY(planner.show());
        VERIFY_CONTAINS(planner.caption(), "It fits with 23.9 GiB to spare, and takes about 38.8 days.");
        for (const char* part :
             {"Run 16 copies, each split over 16 GPUs: TP 4 by PP 4 by DP 16",
              "Llama 3 70B on 256 × H100-80GB, 1,024 sequences of 4,096 tokens. ",
              "Recommended for this job, in Megatron-LM. ", "takes about 38.8 days", "It uses TP overlap.",
              "too much for one GPU", "a mean error of", "It is the fastest that has room",
              "the bottleneck is", " slower: it spends"})
            VERIFY_CONTAINS(planner.plan.summary(), part);
    }

    void aWindowThatStartsOnAJobKeepsItsPinsAndItsOpenLayout()
    {
        test::WholeSession app;
        Scene first = usualScene();
        first.screen = "plan";
        first.scenario.plan.pins.framework = test::framework("megatron");
        first.scenario.plan.pins[Setting::Cp] = 1;
        const Session session(&app.preferences, nullptr, first);
        TrainingPage& plan = *session.plan()->training();
        QCOMPARE(plan.job()->pins()->values(), first.scenario.plan.pins);

        QVERIFY(QTest::qWaitFor([&plan] { return !plan.search()->busy(); }, 60'000));
        plan.openPlace(2);
        plan.job()->type("price", "2");
        QVERIFY(!plan.search()->busy());
        QCOMPARE(plan.place(), 2);
    }

    void aChangeToTheJobLeavesDecidesVerdict()
    {
        Planner planner;
        WalkStepper& stepper = *planner.decide.stepper();
        stepper.goToStep(stepper.lastStep());
        planner.plan.job()->type("price", "2");
        QCOMPARE(stepper.phase(), WalkStepper::Result);
    }

    void onlyTheLastOfQuickChangesIsShown()
    {
        Planner planner;
        QVERIFY(planner.show());
        const QSignalSpy results(&planner.plan, &TrainingPage::resultChanged);
        for (const char* batch : {"512", "2048", "256"})
            planner.plan.job()->type("global_batch", batch);
        QVERIFY(planner.settle());
        QCOMPARE(results.size(), 1);
        VERIFY_CONTAINS(planner.plan.summary(), "256 sequences");

        planner.plan.job()->type("tokens", "15T");
        QVERIFY(!planner.plan.search()->busy());
        VERIFY_CONTAINS(planner.plan.answer().figuresSpeech, "Time to finish: 627 days");
    }

    void aSearchCanBeCancelledAndStartedAgain()
    {
        Planner planner;
        planner.session.director()->setScreen("plan");
        planner.plan.reset();
        QTest::qWait(200);
        VERIFY_CONTAINS(planner.caption(), "The search was cancelled.");
        QVERIFY(planner.plan.list()->rowCount() == 0 && planner.plan.detail().name.isEmpty());
        planner.plan.evaluate();
        QVERIFY(planner.settle() && planner.plan.list()->rowCount() > 0);
    }

    void refusedTextChangesNothingAndUndoTakesBackTheRest()
    {
        Planner planner;
        QVERIFY(planner.show());
        JobForm& job = *planner.plan.job();
        job.type("seq_len", "8k");
        QVERIFY(planner.settle());
        job.type("seq_len", "<b>long");
        VERIFY_CONTAINS(planner.caption(), "not \"<b>long\"");
        QCOMPARE(textIn(job, "seq_len"), "8,192");
        planner.session.history()->undo();
        QCOMPARE(textIn(job, "seq_len"), "4,096");
    }

    void whenNothingFitsTheClosestIsOpen()
    {
        Planner planner;
        planner.session.scenario()->setGpuCount(8);
        QVERIFY(planner.show());
        QCOMPARE(planner.caption(), "Nothing fits. F2 says what would.");
        VERIFY_CONTAINS(planner.plan.summary(), "Nothing fits. The closest, ");
        VERIFY_CONTAINS(planner.plan.summary(),
                        "It would fit with LoRA, or with QLoRA, or with optimizer offload");
        QCOMPARE(planner.plan.detail().verdict, "Too large");

        planner.plan.job()->pins()->type("tp", "3");
        QVERIFY(planner.settle());
        QCOMPARE(planner.plan.instead(),
                 QStringList{"No layout: 8 GPUs do not divide into replicas of 3 (TP 3)."});
    }

    void eachRemedyOnOfferLeadsToALayoutThatFits()
    {
        Planner planner;
        planner.session.scenario()->setGpu("RTX4090-24GB");
        planner.session.scenario()->setGpuCount(2);
        QVERIFY(planner.show());
        QCOMPARE(planner.plan.answer().headline, "Nothing fits on 2 GPUs");
        const ScenarioState stuck = planner.session.scenario()->state();
        const QStringList remedies = planner.plan.remedies();
        QCOMPARE(remedies.first(), "LoRA, full offload, and 512 GiB of RAM in each node");
        QCOMPARE(remedies.last(), "56 GPUs");
        for (int index = 0; index < remedies.size(); ++index) {
            planner.plan.takeRemedy(index);
            QVERIFY(planner.settle());
            QVERIFY2(planner.plan.recommendedIsOpen(), qPrintable(remedies[index]));
            planner.session.scenario()->restore(stuck);
            QVERIFY(planner.settle());
        }
    }

    void anAnswerWithoutRoomSaysSoAndOffersRoom()
    {
        Planner planner;
        planner.session.scenario()->setModel("Llama 3 8B");
        planner.session.scenario()->setGpu("RTX4090-24GB");
        planner.session.scenario()->setGpuCount(1);
        JobForm& job = *planner.plan.job();
        job.choose("method", static_cast<int>(Method::Lora));
        job.type("seq_len", "13k");
        QVERIFY(planner.show());
        QCOMPARE(planner.plan.answer().headline, "May not fit on 1 GPU");
        QCOMPARE(planner.plan.detail().verdict, "Very tight");
        planner.plan.takeRemedy(0);
        QVERIFY(planner.settle());
        QVERIFY(planner.plan.search()->result()->ranking.surelyFits() && planner.plan.remedies().isEmpty());
    }

    void aStepThatOnlyComputesHasNoBottleneck()
    {
        Planner planner;
        planner.session.scenario()->setGpuCount(1);
        planner.plan.job()->choose("method", static_cast<int>(Method::Qlora));
        QVERIFY(planner.show());
        VERIFY_CONTAINS(planner.plan.summary(), "Nearly all of a step is compute.");
    }

    void aMissSaysHowItDiffersFromItsVariationThatFits()
    {
        Planner planner;
        planner.session.scenario()->setGpu("RTX4090-24GB");
        planner.session.scenario()->setGpuCount(2);
        planner.plan.job()->choose("method", static_cast<int>(Method::Qlora));
        planner.plan.job()->choose("framework", textbook());
        planner.plan.job()->type("seq_len", "1k");
        QVERIFY(planner.show());
        QStringList names;
        for (const auto& miss : planner.plan.list()->misses())
            names << miss.name;
        VERIFY_CONTAINS(names.join("; "), "PP 2, micro-batch 2");
    }

    void adaptersBringFineTuningAndAFrameworkThatHasThem()
    {
        Planner planner;
        QVERIFY(planner.show());
        JobForm& job = *planner.plan.job();
        const PlanInputs& inputs = planner.session.scenario()->state().plan;
        job.choose("method", static_cast<int>(Method::Qlora));
        QVERIFY(planner.settle() && inputs.leavesFrameworkOpen());
        QCOMPARE(planner.plan.search()->result()->costs.job().framework, test::framework("transformers"));
        QCOMPARE(textIn(job, "tokens"), "100M");

        job.choose("framework", 1);
        QVERIFY(planner.settle());
        QCOMPARE(planner.plan.remedies(), (QStringList{"DeepSpeed", "Transformers"}));
        planner.plan.takeRemedy(1);
        QCOMPARE(inputs.pins.framework, test::framework("transformers"));
        job.choose("job", static_cast<int>(Purpose::PreTraining));
        QVERIFY(!inputs.technique.adapts());
    }

    void fp8IsRefusedOnAGpuWithoutIt()
    {
        Planner planner;
        planner.session.scenario()->setGpu("A100-80GB");
        planner.plan.job()->choose("precision", static_cast<int>(Precision::Fp8));
        QCOMPARE(planner.plan.job()->problem(), "A100-80GB has no FP8.");
        QCOMPARE(planner.session.scenario()->state().plan.technique.precision, Precision::Bf16);
    }

    void theAnswerTheListAndScalingAgreeOnTimeAndCost()
    {
        Planner planner;
        planner.session.scenario()->setGpuCount(64);
        QVERIFY(planner.show());
        planner.plan.job()->type("price", "$2.50");
        planner.plan.search()->scaleOut();
        QVERIFY(QTest::qWaitFor([&] { return !planner.plan.search()->scalingOut(); }, 60'000));

        const auto time = planner.plan.answer().figures[2];
        const auto cost = planner.plan.answer().figures[3];
        const RankedList& list = *planner.plan.list();
        const QStringList cells =
            list.data(list.index(planner.plan.place()), RankedList::Cells).toStringList();
        QCOMPARE(cells.sliced(2), (QStringList{time.value, cost.value}));
        const auto row = planner.plan.scaling().rows[3];
        QVERIFY(row.given);
        QCOMPARE(row.time, time.value + " days");
        QCOMPARE(row.cost, cost.value);
        QVERIFY(qAbs((QLocale().toDouble(cost.value) / (time.value.toDouble() * 24 * 64 * 2.5)) - 1) < 0.01);
    }

    void theTimelineDrawsTheBubbleToScaleAndTheTrueStart()
    {
        const CostModel costs = test::costs("Llama 3.1 405B", 256);
        for (const int chunks : {1, 2}) {
            const Layout layout = Layout::create(256, {.tp = 8, .pp = 8, .virtualStages = chunks}).value();
            const Estimate estimate = costs.estimate(layout);
            const Timeline timeline = detailOf(costs, estimate).timeline;
            const QPointF bubble = timeline.wholeStep.spanOf(0, 1);
            QCOMPARE(bubble.y() - bubble.x(), estimate.step.bubble / estimate.step.total());

            const Timetable whole = timetableOf(layout, costs.stages(layout), estimate.microBatches);
            QVERIFY(timeline.drawnShare < 0.1);
            for (int stage = 0; stage < layout.pp(); ++stage) {
                for (int index = 0; index < timeline.passCount(stage); ++index)
                    QCOMPARE(timeline.passes->stages[stage][index].start, whole.stages[stage][index].start);
            }
        }
    }

    void anEditIsComparedWithTheBest()
    {
        Planner planner;
        QVERIFY(planner.show());
        const QString best = planner.plan.detail().name;
        planner.plan.startEditing();
        planner.plan.editor()->type("tp", "7");
        VERIFY_CONTAINS(planner.plan.editor()->problem(), "256 GPUs do not divide");
        QCOMPARE(planner.plan.detail().name, best);
        planner.plan.editor()->type("tp", "16");
        QCOMPARE(planner.plan.editor()->problem(), "");
        VERIFY_CONTAINS(planner.plan.why().constFirst(), "more on TP traffic over the network");
        planner.plan.reset();
        QCOMPARE(planner.plan.detail().name, best);
    }

    void aRulesPickIsRanked()
    {
        Planner planner;
        planner.session.openInPlan();
        QVERIFY(planner.settle());
        VERIFY_CONTAINS(planner.plan.summary(),
                        "Decide's pick, TP 8 × DP 32 with ZeRO-1, is a variation of row");
        VERIFY_CONTAINS(planner.plan.summary(), "Against the recommended layout it is");

        planner.session.scenario()->setModel("Llama 3.1 405B");
        planner.session.director()->setScreen("cluster");
        planner.session.cluster()->sizing()->setForTraining(true);
        planner.session.openInPlan();
        QVERIFY(planner.settle());
        VERIFY_CONTAINS(
            planner.caption(),
            "Cluster's pick, TP 8 × PP 8 × DP 4 with ZeRO-1, full recompute, is a variation of row");
    }

    void openInPlanOpensThatVeryLayoutAndJob()
    {
        Planner planner;
        planner.session.scenario()->setModel("13B");
        planner.session.scenario()->setGpuCount(8);
        planner.plan.job()->type("seq_len", "32k");
        QTest::qWait(0);
        planner.session.openInPlan();
        QVERIFY(planner.settle());

        const FitCheck fitCheck = test::decision("13B", 8, "H100").fit()->fitCheck;
        Job job = fitCheck.job;
        job.framework = test::framework("megatron");
        QCOMPARE(planner.plan.search()->result()->costs.job(), job);
        QCOMPARE(planner.plan.state().layout, fitCheck.estimate.layout.settings());
        QVERIFY(planner.plan.detail().fits);
        QCOMPARE(planner.plan.detail().options, "micro-batch 1, full recompute");
        planner.session.history()->undo();
        QCOMPARE(textIn(*planner.plan.job(), "seq_len"), "32,768");
    }

    void theRecommendedLayoutIsMarkedOpenedAndExported()
    {
        Planner planner;
        planner.session.scenario()->setGpuCount(128);
        QVERIFY(planner.show());
        QCOMPARE(planner.plan.place(), 4);
        QVERIFY(planner.plan.recommendedIsOpen() && planner.plan.detail().verdict == "Fits");
        const RankedList& list = *planner.plan.list();
        QVERIFY(list.data(list.index(4), RankedList::Speech)
                    .toString()
                    .startsWith(QString("5 of %1. Recommended. TP 4").arg(list.rowCount())));
        planner.plan.exportTo(0);
        QVERIFY(planner.plan.exporter()->lines().contains("    --micro-batch-size 1"));

        planner.plan.openPlace(0);
        VERIFY_CONTAINS(planner.plan.why().constFirst(),
                        "quicker than the recommended layout, but has less room");
        QVERIFY(planner.plan.exporter()->lines().contains("    --micro-batch-size 2"));
    }

    void anExportNeverShowsAnotherJob()
    {
        Planner planner;
        QVERIFY(planner.show());
        planner.plan.exportTo(0);
        planner.plan.job()->type("global_batch", "512");
        QVERIFY(planner.plan.exporter()->lines().isEmpty());
        planner.plan.exportTo(0);
        QVERIFY(planner.plan.exporter()->lines().isEmpty());
        QVERIFY(planner.settle());
        QVERIFY(planner.plan.exporter()->lines().contains("    --global-batch-size 512"));
    }

    void aLayoutThatIsTooLargeNamesWhatFits()
    {
        Planner planner;
        QVERIFY(planner.show());
        planner.plan.setState(
            {.layout = LayoutSettings{.tp = 8, .zero = ZeroStage::Optimizer, .microBatch = 8}});
        VERIFY_CONTAINS(planner.plan.why().join(' '), "With micro-batch 2 it just fits, in ");
    }

    void aVeryLongPipelineIsDrawnWithFewPassesOrNone()
    {
        ModelShape shape = modelOfSize(1e9).shape;
        shape.sequence.assign(4096, 0);
        const CostModel costs(modelOfShape(shape), test::hardware(4096, "H200"), {.globalBatch = 8192});
        const auto timeline = [&](LayoutSettings settings) {
            return detailOf(costs, costs.estimate(Layout::create(4096, settings).value())).timeline;
        };
        VERIFY_CONTAINS(timeline({.pp = 256}).passesCaption, "Its first ");
        VERIFY_CONTAINS(timeline({.pp = 4096}).passesCaption, "too many stages to draw");
        const Timeline interleaved = timeline({.pp = 2048, .virtualStages = 2});
        VERIFY_CONTAINS(interleaved.passesCaption, "too many stages to draw");
        QCOMPARE(interleaved.stageSpeech.size(), 2048);
    }

    void everyFigureHasItsFormula()
    {
        Planner planner;
        planner.session.scenario()->setModel("Mixtral 8x7B");
        planner.plan.job()->choose("framework", textbook());
        QVERIFY(planner.show());
        planner.plan.setState(
            {.layout = LayoutSettings{.tp = 2, .pp = 2, .zero = ZeroStage::Optimizer, .cp = 2, .ep = 8}});
        const QList<Listing> formulas = planner.plan.timeFormulas() + planner.plan.memoryFormulas(1);
        QCOMPARE(formulas.size(), 8 + 6 + 7 + 2);
        const auto formula = [&](int index) { return formulas[index].facts; };
        VERIFY_CONTAINS(formula(1), "32 micro-batches × 33 all-reduces ×");
        VERIFY_CONTAINS(formula(18), "2,048 tokens × 32,000 of vocabulary ÷ TP 2 × 6 bytes.");
        for (int index = 0; index < formulas.size(); ++index)
            QVERIFY2(!formula(index).contains(QRegularExpression(R"(%\d|\bnan\b|\binf\b)")),
                     qPrintable(formula(index)));
    }

    void aWorkspaceKeepsThePlan()
    {
        const WorkspaceFile stored =
            readWorkspace(test::fixture("workspace-2.shardwise"), test::screens()).value();
        const PlanInputs& inputs = stored.scene.scenario.plan;
        QCOMPARE(inputs.jobFor({}, 64), (Job{8192,
                                             128,
                                             {AttentionKernel::Standard, GradientPrecision::Bf16},
                                             test::framework("megatron")}));
        QCOMPARE(inputs.tokenBudget, 15e12);
        QVERIFY(inputs.pins[Setting::Recompute] == 2 && inputs.pins.framework == test::framework("megatron"));

        Planner planner;
        planner.session.director()->show(stored.scene);
        QVERIFY(planner.settle());
        QCOMPARE(planner.plan.detail().name, "TP 8 by PP 4 by DP 2 with ZeRO-1");
        QVERIFY(planner.plan.state().ranksShown && planner.plan.tab() == TrainingPage::ScalingTab);

        const QString path = planner.folder.filePath("again.shardwise");
        QVERIFY(writeWorkspace({planner.session.director()->capture()}, path, test::screens()));
        QVERIFY(readWorkspace(path, test::screens()).value().scene == stored.scene);
    }
};

const test::Suite<PlanTest> planSuite;
#include "PlanTest.moc"
