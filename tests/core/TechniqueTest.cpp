#include "core/cost/Accuracy.h"

#include "core/plan/Remedies.h"
#include "core/plan/Validity.h"
#include "io/frameworks/Frameworks.h"
#include "io/model/ModelSource.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QTest>

using namespace shardwise;
using test::estimateOf;

namespace {

/// Of Llama 3 8B on one H100.
Estimate with(Technique technique, std::optional<Framework> framework = {})
{
    return estimateOf(test::costs(
        "Llama 3 8B", 1,
        {.sequenceLength = 2048, .globalBatch = 8, .technique = technique, .framework = framework}));
}

constexpr double parameters = 8'030'261'248;

} // namespace

/// What the settings of a job, its framework and the kinds of its layers do to an estimate.
class TechniqueTest : public QObject {
    Q_OBJECT

private slots:
    void aLayerIsAListOfNamedOperations()
    {
        const auto namesIn = [](const char* model) {
            const ModelShape shape = test::costs(model, 1).model().shape;
            QStringList names;
            for (const LayerOperation& operation : shape.operationsOf(shape.kinds.back()).list)
                names << QString::fromStdString(std::string(operation.name)) + (operation.reduces ? "+" : "");
            return names.join(' ');
        };
        QCOMPARE(namesIn("Llama 3 70B"),
                 "norm qkv rotary scores out+ residual norm gate-up activation down+ residual");
        QCOMPARE(
            namesIn("Gemma 3 27B"),
            "norm qkv qk-norm rotary scores out+ norm residual norm gate-up activation down+ norm residual");
        QCOMPARE(namesIn("Mixtral 8x7B"), "norm qkv rotary scores out+ residual norm router dispatch "
                                          "expert-up expert-activation expert-down combine residual");
        const CostModel llama = test::costs("Llama 3 70B", 1);
        QCOMPARE(llama.layers().front().parameters.total(), 855'654'400);
    }

    void megatronLaunchesEachExpertAndTorchtitanAllAtOnce()
    {
        const auto launches = [](Framework framework, int ep) {
            const CostModel costs = test::costs(
                "Qwen3 30B-A3B", 8, {.sequenceLength = 8192, .globalBatch = 8, .framework = framework});
            return estimateOf(costs, {.ep = ep}).step.passes.launches;
        };
        // 16 more experts on a GPU, with two matrices of three products, in 48 layers.
        QCOMPARE(launches(test::framework("megatron"), 4) - launches(test::framework("megatron"), 8),
                 16 * 2 * 3 * 48 * KernelRates().launch);
        QCOMPARE(launches(test::framework("torchtitan"), 4), launches(test::framework("torchtitan"), 8));
    }

    void adaptersAreCountedAsPeftCountsThem()
    {
        const auto trained = [](LoraTargets targets, int rank) {
            return test::costs(
                       "Llama 3 8B", 1,
                       {.technique = {.method = Method::Lora, .loraRank = rank, .loraTargets = targets}})
                .trainedParameters();
        };
        QCOMPARE(trained(LoraTargets::All, 16), 41'943'040);
        QCOMPARE(trained(LoraTargets::Attention, 16), 13'631'488);
        QCOMPARE(trained(LoraTargets::QueryAndValue, 8), 3'407'872);
    }

    void frozenWeightsHaveNoGradientsOrOptimizer()
    {
        constexpr double adapters = 41'943'040;
        const ModelState lora = with({.method = Method::Lora}).memory.state;
        QCOMPARE(lora.weights, 2 * (parameters + adapters));
        QCOMPARE(lora.gradients + lora.optimizer, (4 + 12) * adapters);

        // The embedding, the head and the norms stay in 16 bits.
        constexpr double matrices = 6'979'321'856;
        QCOMPARE(lora.weights - with({.method = Method::Qlora}).memory.state.weights, (2 - 0.516) * matrices);
    }

    void aNarrowerOptimizerKeepsLess()
    {
        QCOMPARE(with({}).memory.state.optimizer, 12 * parameters);
        QCOMPARE(with({.optimizer = Optimizer::AdamBf16}).memory.state.optimizer, 4 * parameters);
        QCOMPARE(with({.optimizer = Optimizer::Adam8Bit}).memory.state.optimizer, 2 * parameters);
    }

    void offloadMovesStateToTheHostAndCostsTime()
    {
        const Estimate plain = with({});
        const Estimate optimizer = with({.offload = Offload::Optimizer});
        const Estimate all = with({.offload = Offload::All});
        QVERIFY(plain.host == 0 && optimizer.memory.state.optimizer == 0 && all.memory.state.total() == 0);
        QVERIFY(optimizer.host >= 12 * parameters && all.host > optimizer.host);
        QVERIFY(plain.step.total() < optimizer.step.total() && optimizer.step.total() < all.step.total());
    }

    void theLossDecidesTheLogits()
    {
        constexpr double logits = 2048.0 * 128'256;
        QCOMPARE(with({.loss = Loss::Plain}).memory.logits, 12 * logits);
        QCOMPARE(with({.loss = Loss::Fused}).memory.logits, 6 * logits);
        QVERIFY(with({.loss = Loss::Chunked}).memory.logits < logits);
    }

    void fp8AndOverlapSaveOnlyWhatTheyTouch()
    {
        const auto step = [](Technique technique) {
            return estimateOf(test::costs("Llama 3 70B", 64,
                                          {.technique = technique, .framework = test::framework("megatron")}),
                              {.tp = 8, .pp = 2, .zero = ZeroStage::Optimizer})
                .step;
        };
        const StepTime plain = step({.tensorOverlap = false});
        const double gain = plain.passes.compute() / step({.precision = Precision::Fp8}).passes.compute();
        QVERIFY2(gain > 1.2 && gain < 2, QByteArray::number(gain));
        const StepTime overlapped = step({.tensorOverlap = true});
        QVERIFY(overlapped.passes.tensorParallel < 0.6 * plain.passes.tensorParallel);
        QCOMPARE(overlapped.passes.compute(), plain.passes.compute());
        QCOMPARE(
            layoutFor(test::costs("7B", 8, {.technique = {.precision = Precision::Fp8}}, "A100-80GB"), {})
                .error()
                .kind,
            fault::BadLayout::Kind::NoFp8OnGpu);
    }

    void aSlidingWindowSavesArithmeticButNoTraffic()
    {
        const auto passes = [](std::optional<Framework> framework, int cp) {
            const CostModel costs = test::costs(
                "Gemma 3 27B", 64, {.sequenceLength = 131'072, .globalBatch = 64, .framework = framework});
            return estimateOf(costs, {.tp = 8, .zero = ZeroStage::Optimizer, .cp = cp}).step.passes;
        };
        // TRL masks the scores outside the window, and computes them all the same.
        QVERIFY(passes(test::framework("deepspeed"), 1).attention
                > 5 * passes(test::framework("megatron"), 1).attention);
        // With so little to hide behind, the ring shows alike with a framework and without.
        QVERIFY(
            std::abs((passes({}, 4).contextParallel / passes(test::framework("megatron"), 4).contextParallel)
                     - 1)
            < 0.05);
    }

    void onlyDeepEpSendsATokenOnceToANode()
    {
        const auto traffic = [](Framework framework, const char* gpu) {
            const CostModel costs = test::costs("Qwen3 30B-A3B", 32, {.framework = framework}, gpu);
            const CostModel onH100(costs.model(),
                                   {costs.hardware().gpu, 32, test::hardware(32, "H100").interconnect},
                                   costs.job());
            return estimateOf(onH100, {.ep = 32}).step.passes.expertParallel;
        };
        QVERIFY(traffic(test::framework("torchtitan"), "H100")
                > 2 * traffic(test::framework("megatron"), "H100"));
        QCOMPARE(traffic(test::framework("megatron"), "A100-80GB"),
                 traffic(test::framework("torchtitan"), "H100"));
    }

    void deepSpeedsTpLeavesTheLogitsWhole()
    {
        const CostModel costs = test::costs("Gemma 3 27B", 8,
                                            {.sequenceLength = 8192,
                                             .technique = {.loss = Loss::Plain},
                                             .framework = test::framework("deepspeed")});
        QCOMPARE(estimateOf(costs, {.tp = 8, .sequenceParallel = false}).memory.logits,
                 12.0 * 8192 * 262'208);
    }

    void ddpKeepsItsBucketsBesideTheGradients()
    {
        const CostModel costs = test::costs("Llama 3 8B", 8, {.framework = test::framework("transformers")});
        QCOMPARE(estimateOf(costs).memory.state.gradients, 8 * parameters);
    }

    void aJobThatNoRunsBackSaysSoAndHasAWideRange()
    {
        const CostModel measured = test::costs("Llama 3 8B", 8, {.framework = test::framework("megatron")});
        const Layout layout = layoutFor(measured, {.zero = ZeroStage::Optimizer}).value();
        QCOMPARE(checkedFor(measured)->kind, RunSet::MegatronDense);
        QVERIFY(checkedFor(measured.in(test::framework("deepspeed"))) == nullptr);
        QVERIFY(likelySpread(measured, layout)
                < likelySpread(measured.in(test::framework("deepspeed")), layout));
    }

    void seventyBillionFineTunesOnTwoSmallCards()
    {
        const PlanInputs inputs{.purpose = Purpose::FineTuning};
        const Remedies remedies = remediesFor(io::frameworks(),
                                              planFor(io::frameworks(), io::findModel("Llama 3 70B").value(),
                                                      test::hardware(2, "RTX4090-24GB"), inputs),
                                              inputs);
        QVERIFY(std::ranges::count(remedies.cheapestFirst, std::vector{Lever::Qlora, Lever::OffloadAll},
                                   &Remedy::levers)
                == 1);
        QCOMPARE(remedies.cheapestFirst.back().levers, std::vector{Lever::MoreGpus});
    }
};

const test::Suite<TechniqueTest> techniqueSuite;
#include "TechniqueTest.moc"
