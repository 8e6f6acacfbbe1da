#include "core/cost/FrameworkProfile.h"
#include "core/decide/Decide.h"
#include "core/plan/Nearest.h"
#include "core/plan/Remedies.h"
#include "core/plan/RuleOfThumb.h"
#include "io/export/LaunchFolder.h"
#include "io/frameworks/Frameworks.h"
#include "io/model/ModelConfig.h"
#include "io/model/ModelSource.h"
#include "support/RandomJobs.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/InputError.h"
#include "text/decide/VerdictText.h"
#include "text/plan/AccuracyText.h"
#include "text/plan/PlanText.h"

#include <QTest>

using namespace shardwise;
using test::Request;

namespace {

Plan planOf(const char* model, int gpus, const char* gpu, const PlanInputs& inputs = {})
{
    return planFor(io::frameworks(), io::findModel(model).value(), test::hardware(gpus, gpu), inputs);
}

double spareShare(const CostModel& costs, const Estimate& estimate)
{
    return 1 - (estimate.memory.need() / costs.capacity());
}

} // namespace

/// Which framework answers, and that its answer can be run as it stands.
class PlannerTest : public QObject {
    Q_OBJECT

private slots:
    void aJobGetsItsUsualFramework()
    {
        QCOMPARE(planOf("Llama 3 8B", 8, "H100").costs.job().framework, test::framework("megatron"));
        QCOMPARE(planOf("Llama 3 8B", 8, "H100", {.purpose = Purpose::FineTuning}).costs.job().framework,
                 test::framework("transformers"));
        QCOMPARE(planOf("Llama 2 7B", 8, "V100", {.purpose = Purpose::FineTuning}).costs.job().framework,
                 test::framework("transformers"));
        // Megatron-LM and torchtitan have no Mamba.
        QCOMPARE(planOf("Nemotron 3 Nano", 64, "H100").costs.job().framework, test::framework("deepspeed"));
        QCOMPARE(planOf("Llama 3 8B", 8, "H100", {.textbook = true}).costs.job().framework, std::nullopt);
    }

    void aJobThatFitsNowhereStaysWithTheFirstThatCanRunIt()
    {
        const Plan plan = planOf("Llama 3 70B", 1, "4090", {.purpose = Purpose::FineTuning});
        QVERIFY(!plan.ranking.recommended && !plan.unrunnable);
        QCOMPARE(plan.costs.job().framework, test::framework("transformers"));
    }

    void aJobThatNoFrameworkRunsHasTheTextbooksPricingAndSaysWhy()
    {
        const Plan plan = planOf("Qwen3 30B-A3B", 1, "5090", {.technique = {.method = Method::Qlora}});
        QVERIFY(plan.ranking.recommended && !plan.costs.job().framework);
        VERIFY_CONTAINS(text::pricingSentence(plan), "cannot quantise");
    }

    void whyNoFrameworkRunsAModelIsAdviceThatLeadsToARun()
    {
        VERIFY_CONTAINS(text::pricingSentence(planOf("DeepSeek-V4 Flash", 64, "B200")),
                        "Use standard attention.");
        const Plan followed =
            planOf("DeepSeek-V4 Flash", 64, "B200", {.technique = {.attention = AttentionKernel::Standard}});
        QVERIFY(followed.costs.job().framework && !followed.unrunnable);
    }

    void aClearlyQuickerFrameworkIsMentionedAndNotTaken()
    {
        const Plan plan = planOf("Llama 3 70B", 64, "H100", {.purpose = Purpose::FineTuning});
        QCOMPARE(plan.costs.job().framework, test::framework("transformers"));
        const Plan followed =
            planOf("Llama 3 70B", 64, "H100",
                   {.purpose = Purpose::FineTuning, .pins = {.framework = plan.quicker.value().framework}});
        QCOMPARE(followed.ranking.recommended->step.total(), plan.quicker->estimate.step.total());
        QVERIFY(plan.quicker->estimate.step.total() < 0.9 * plan.ranking.recommended->step.total());
        QVERIFY(!followed.quicker);
    }

    void whatIsRecommendedExportsAsItWasPricedAndHasRoomIfAnyLayoutHas()
    {
        SeededRandom random(11);
        int exported = 0;
        for (int round = 0; round < 1500; ++round) {
            Request request = test::randomRequest(random);
            Pins& pins = request.inputs.pins;
            // Pinned, these ask DeepSpeed for settings without a folder.
            pins[Setting::Pp] = pins[Setting::Ep] = std::nullopt;
            const Plan plan = planFor(io::frameworks(), request.model, request.hardware, request.inputs);
            if (!plan.ranking.recommended || !plan.costs.job().framework)
                continue;
            const Estimate& pick = *plan.ranking.recommended;
            const auto folder = io::launchFolder(io::targetOf(plan.costs), plan.costs, pick.layout,
                                                 request.inputs.budget(), {});
            QVERIFY2(folder, request.name() + ": "
                                 + (folder ? QByteArray() : text::describe(folder.error()).toUtf8()));
            QCOMPARE(plan.costs.with(plan.costs.jobOf(pick)).estimate(pick.layout).step.total(),
                     pick.step.total());
            QCOMPARE(pick.surelyFits(), spareShare(plan.costs, pick) >= 0.03);
            QVERIFY2(pick.surelyFits() || spareShare(plan.costs, *plan.ranking.leanest) < 0.03
                         || plan.ranking.leanest->shortOfRam,
                     request.name());
            ++exported;
        }
        QVERIFY2(exported > 300, QByteArray::number(exported));
    }

    void freeSavingsAreTakenUnlessTheyArePinned()
    {
        const Plan tuned = planOf("Qwen3.5 9B", 1, "4090", {.technique = {.method = Method::Qlora}});
        const Plan plain =
            planOf("Qwen3.5 9B", 1, "4090", {.technique = {.method = Method::Qlora, .loss = Loss::Plain}});
        QCOMPARE(lossOf(tuned.costs.job()), Loss::Chunked);
        QVERIFY(tuned.ranking.recommended->step.total() < plain.ranking.answer()->step.total());

        PlanInputs split;
        split.pins[Setting::Tp] = 8;
        QVERIFY(planOf("Llama 3 70B", 256, "H100", split).ranking.recommended->overlapsTensor);
        QVERIFY(!planOf("Llama 3 70B", 256, "L40S", split).ranking.recommended->overlapsTensor);
        split.technique.tensorOverlap = false;
        QVERIFY(!planOf("Llama 3 70B", 256, "H100", split).ranking.recommended->overlapsTensor);
    }

    void overlapGivesWayWhereItsBuffersAreTooMuch()
    {
        const CostModel costs = test::costs("Llama 3 70B", 64, {.framework = test::framework("megatron")});
        const Layout layout = Layout::create(64, {.tp = 8, .pp = 4, .zero = ZeroStage::Optimizer}).value();
        const Estimate roomy = costs.estimate(layout);
        Hardware smaller = costs.hardware();
        smaller.gpu.visibleMemory = roomy.memory.need();
        const Estimate squeezed = CostModel(costs.model(), smaller, costs.job()).estimate(layout);
        QVERIFY(roomy.overlapsTensor && !squeezed.overlapsTensor && squeezed.fits());
        QCOMPARE(roomy.memory.need() - squeezed.memory.need(), 12 * 2 * 4096 * 8192.0);
    }

    void theSmallestChangeMayBeTheLoss()
    {
        const CostModel costs = test::costs("Llama 3 8B", 1,
                                            {.sequenceLength = 51'974,
                                             .globalBatch = 8,
                                             .technique = {.method = Method::Qlora, .loss = Loss::Plain},
                                             .framework = test::framework("transformers")});
        const Layout layout = Layout::create(1, {.recompute = Recompute::Full}).value();
        QVERIFY(!costs.estimate(layout).fits());
        const Fix fix = smallChangeThatFits(costs, layout).value();
        QCOMPARE(lossOf(fix.costs.job()), Loss::Chunked);
        QCOMPARE(fix.estimate.layout, layout);
    }

    void offloadHasToFitTheNodesRam()
    {
        PlanInputs inputs{.technique = {.offload = Offload::All}, .purpose = Purpose::FineTuning};
        const Plan small = planOf("Llama 3 8B", 1, "4090", inputs);
        QVERIFY(!small.ranking.recommended && small.ranking.leanest->shortOfRam);
        VERIFY_CONTAINS(text::whyNothingFits(small.costs, small.ranking, {}, {}).first(), "of an assumed 64");

        const Remedies remedies = remediesFor(io::frameworks(), small, inputs);
        QCOMPARE(remedies.cheapestFirst.front().levers, std::vector{Lever::MoreRam});
        inputs.nodeRam = 256;
        QCOMPARE(remedies.cheapestFirst.front().inputs, inputs);
        QVERIFY(planOf("Llama 3 8B", 1, "4090", inputs).ranking.surelyFits());
    }

    void adaptersAndOffloadAreOfferedTogether()
    {
        const PlanInputs inputs{.purpose = Purpose::FineTuning, .nodeRam = 512};
        const Remedies remedies =
            remediesFor(io::frameworks(), planOf("Llama 3 70B", 1, "4090", inputs), inputs);
        QCOMPARE(remedies.cheapestFirst.front().levers, (std::vector{Lever::Lora, Lever::OffloadAll}));
    }

    void anUnknownFamilyIsFineTunedWithARoughEstimate()
    {
        const Model model = io::findModel(test::fixture("../launch/models/arcee.json")).value();
        const Plan plan =
            planFor(io::frameworks(), model, test::hardware(2, "H100"), {.purpose = Purpose::FineTuning});
        const Layout& layout = plan.ranking.recommended->layout;
        QVERIFY(io::launchFolder(test::target("transformers"), plan.costs, layout, {.tokens = 1e6}, {}));
        QCOMPARE(io::configToBuild(model)["model_type"], "arcee");
        VERIFY_CONTAINS(text::unvalidatedSentence(plan.costs, layout), "rough");
    }

    void decideOwnsUpToAStrategyThatDoesNotFit()
    {
        QCOMPARE(text::headline(test::decision("Qwen3 32B", 32, "4090")), "PP, but it does not fit");
    }

    void theLeadOverARuleIsWhatPlanThenFinds()
    {
        const Decision decision = test::decision("405B", 256, "H100");
        const FitCheck& fitCheck = decision.fit()->fitCheck;
        const SearchLead lead =
            leadOverRule(io::frameworks(), {decision.model, decision.hardware, fitCheck.job},
                         fitCheck.estimate.layout)
                .value();
        Job job = fitCheck.job;
        job.framework = lead.framework;
        const Plan plan = planFor(io::frameworks(), decision.model, decision.hardware,
                                  PlanInputs().asking(job, decision.model.shape, 256));
        QCOMPARE(lead.framework, test::framework("megatron"));
        QCOMPARE(lead.bySearch, plan.costs.timeFor(1e12, *plan.ranking.recommended));
        QVERIFY(lead.bySearch < 0.9 * lead.byRule);
        QVERIFY(!leadOverRule(io::frameworks(), plan.costs, plan.ranking.recommended->layout));
    }
};

const test::Suite<PlannerTest> plannerSuite;
#include "PlannerTest.moc"
