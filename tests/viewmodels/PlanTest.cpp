#include "support/Samples.h"
#include "support/WholeSession.h"

#include <QSignalSpy>
#include <QTest>

using namespace shardwise;

namespace {

constexpr int sequenceField = 0;
constexpr int batchField = 1;
constexpr int budgetField = 4;

QString textIn(const JobForm& job, int field)
{
    return job.fields()[field].value<FormField>().text;
}

struct Planner : test::WholeSession {
    PlanViewModel& plan = *session.plan();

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
    void searchesOnlyWhileShownAndSaysTheTopThree()
    {
        Planner planner;
        QVERIFY(!planner.plan.search()->busy() && planner.plan.list()->rowCount() == 0);
        QVERIFY(planner.show());
        VERIFY_CONTAINS(planner.caption(), "Recommended, TP 4 by PP 4 by DP 16");
        for (const char* part : {"Llama 3 70B on 256 × H100-80GB, 1,024 sequences of 4,096 tokens. ",
                                 " layouts fit. First, TP", "Second, ", "Third, ",
                                 "It is the fastest that fits", "the bottleneck is", " slower: it spends"})
            VERIFY_CONTAINS(planner.plan.summary(), part);
    }

    void onlyTheLastOfQuickChangesIsShown()
    {
        Planner planner;
        QVERIFY(planner.show());
        const QSignalSpy results(&planner.plan, &PlanViewModel::resultChanged);
        for (const char* batch : {"512", "2048", "256"})
            planner.plan.job()->type(batchField, batch);
        QVERIFY(planner.settle());
        QCOMPARE(results.size(), 1);
        VERIFY_CONTAINS(planner.plan.summary(), "256 sequences");

        planner.plan.job()->type(budgetField, "15T");
        QVERIFY(!planner.plan.search()->busy());
        VERIFY_CONTAINS(planner.plan.detail().throughput, "15T tokens take");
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
        job.type(sequenceField, "8k");
        QVERIFY(planner.settle());
        job.type(sequenceField, "<b>long");
        VERIFY_CONTAINS(planner.caption(), "not \"<b>long\"");
        QCOMPARE(textIn(job, sequenceField), "8,192");
        planner.session.history()->undo();
        QCOMPARE(textIn(job, sequenceField), "4,096");
    }

    void whenNothingFitsTheClosestIsOpen()
    {
        Planner planner;
        planner.session.scenario()->setGpuCount(8);
        QVERIFY(planner.show());
        QCOMPARE(planner.caption(), "Nothing fits. F2 says what would.");
        VERIFY_CONTAINS(planner.plan.summary(), "Nothing fits. The closest, ");
        VERIFY_CONTAINS(planner.plan.summary(), "It would fit with 16 GPUs.");
        QCOMPARE(planner.plan.detail().verdict, "Too large");

        planner.plan.job()->pins()->type(0, "3");
        QVERIFY(planner.settle());
        QCOMPARE(planner.plan.instead(),
                 QStringList{"No layout: 8 GPUs do not divide into replicas of 3 (TP 3)."});
    }

    void anEditIsComparedWithTheBest()
    {
        Planner planner;
        QVERIFY(planner.show());
        const QString best = planner.plan.detail().name;
        planner.plan.startEditing();
        planner.plan.editor()->type(0, "7");
        VERIFY_CONTAINS(planner.plan.editor()->problem(), "256 GPUs do not divide");
        QCOMPARE(planner.plan.detail().name, best);
        planner.plan.editor()->type(0, "16");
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
        planner.session.openInPlan();
        QVERIFY(planner.settle());
        VERIFY_CONTAINS(planner.caption(),
                        "Cluster's pick, TP 8 × PP 2 × DP 16 with ZeRO-1, full recompute, does not fit");
    }

    void openInPlanOpensThatVeryLayoutAndJob()
    {
        Planner planner;
        planner.session.scenario()->setModel("13B");
        planner.session.scenario()->setGpuCount(8);
        planner.plan.job()->type(sequenceField, "32k");
        QTest::qWait(0);
        planner.session.openInPlan();
        QVERIFY(planner.settle());

        const Trial trial = test::decision("13B", 8, "H100").fit()->trial;
        QCOMPARE(planner.plan.search()->result()->costs.job(), trial.job);
        QCOMPARE(planner.plan.state().layout, trial.estimate.layout.settings());
        QVERIFY(planner.plan.detail().fits);
        QCOMPARE(planner.plan.detail().options, "micro-batch 1, full recompute");
        planner.session.history()->undo();
        QCOMPARE(textIn(*planner.plan.job(), sequenceField), "32,768");
    }

    void theRecommendedLayoutIsMarkedOpenedAndExported()
    {
        Planner planner;
        planner.session.scenario()->setGpuCount(64);
        QVERIFY(planner.show());
        QCOMPARE(planner.plan.place(), 1);
        QVERIFY(planner.plan.recommendedIsOpen() && planner.plan.detail().verdict == "Fits");
        const RankedList& list = *planner.plan.list();
        QVERIFY(list.data(list.index(1), RankedList::Speech)
                    .toString()
                    .startsWith(QString("2 of %1. Recommended. TP 4").arg(list.rowCount())));
        planner.plan.exportTo(0);
        QVERIFY(planner.plan.exporter()->lines().filter("virtual").isEmpty());

        planner.plan.openPlace(0);
        VERIFY_CONTAINS(planner.plan.why().constFirst(),
                        "quicker than the recommended layout, but has less room");
        QCOMPARE(planner.plan.exporter()->lines().filter("virtual").size(), 1);
    }

    void anExportNeverShowsAnotherJob()
    {
        Planner planner;
        QVERIFY(planner.show());
        planner.plan.exportTo(0);
        planner.plan.job()->type(batchField, "512");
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
        VERIFY_CONTAINS(planner.plan.why().join(' '), " it fits, in ");
    }

    void aVeryLongPipelineIsDrawnWithFewPassesOrNone()
    {
        ModelShape shape = modelOfSize(1e9).shape;
        shape.layers() = 4096;
        const CostModel costs(modelOfShape(shape), test::hardware(4096, "H200"), {.globalBatch = 8192});
        const auto timeline = [&](LayoutSettings settings) {
            return detailOf(costs, costs.estimate(Layout::create(4096, settings).value()), 1e12).timeline;
        };
        VERIFY_CONTAINS(timeline({.pp = 256}).subtitle, "the figure uses 195");
        VERIFY_CONTAINS(timeline({.pp = 4096}).subtitle, "too many stages to draw");
        const Timeline interleaved = timeline({.pp = 2048, .virtualStages = 2});
        VERIFY_CONTAINS(interleaved.subtitle, "too many stages to draw");
        QCOMPARE(interleaved.stageSpeech.size(), 2048);
    }

    void everyFigureHasItsFormula()
    {
        Planner planner;
        planner.session.scenario()->setModel("Mixtral 8x7B");
        QVERIFY(planner.show());
        planner.plan.setState(
            {.layout = LayoutSettings{.tp = 2, .pp = 2, .zero = ZeroStage::Optimizer, .cp = 2, .ep = 8}});
        const QVariantList formulas = planner.plan.timeFormulas() + planner.plan.memoryFormulas(1);
        QCOMPARE(formulas.size(), 8 + 5 + 7 + 2);
        const auto formula = [&](int index) { return formulas[index].value<Listing>().facts; };
        VERIFY_CONTAINS(formula(1), "32 micro-batches × 33 all-reduces ×");
        VERIFY_CONTAINS(formula(17), "2,048 tokens × 32,000 of vocabulary ÷ TP 2 × 6 bytes.");
        for (int index = 0; index < formulas.size(); ++index)
            QVERIFY2(!formula(index).contains(QRegularExpression(R"(%\d|\bnan\b|\binf\b)")),
                     qPrintable(formula(index)));
    }

    void aWorkspaceKeepsThePlan()
    {
        const WorkspaceFile stored =
            readWorkspace(test::fixture("workspace-2.shardwise"), test::screens()).value();
        const PlanInputs& inputs = stored.scene.scenario.plan;
        QCOMPARE(inputs.jobFor({}, 64),
                 (Job{8192, 128, {AttentionKernel::Standard, GradientPrecision::Bf16}, Framework::Megatron}));
        QCOMPARE(inputs.tokenBudget, 15e12);
        QVERIFY(inputs.pins[Setting::Recompute] == 2 && inputs.pins.framework == Framework::Megatron);

        Planner planner;
        planner.session.director()->show(stored.scene);
        QVERIFY(planner.settle());
        QCOMPARE(planner.plan.detail().name, "TP 8 by PP 4 by DP 2 with ZeRO-1");
        QVERIFY(planner.plan.scalingShown() && planner.plan.ranksShown());

        const QString path = planner.folder.filePath("again.shardwise");
        QVERIFY(writeWorkspace({planner.session.director()->capture()}, path, test::screens()));
        QVERIFY(readWorkspace(path, test::screens()).value().scene == stored.scene);
    }
};

QTEST_GUILESS_MAIN(PlanTest)
#include "PlanTest.moc"
