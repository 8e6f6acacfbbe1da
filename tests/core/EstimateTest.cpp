#include "core/cluster/Wiring.h"
#include "core/cost/Accuracy.h"
#include "core/cost/Collectives.h"
#include "core/cost/Parts.h"
#include "core/cost/Timetable.h"
#include "core/plan/LayoutSpace.h"
#include "core/plan/Validity.h"
#include "io/cluster/ClusterSource.h"
#include "support/Pastes.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/plan/AccuracyText.h"
#include "text/plan/EstimateText.h"

#include <QTest>

using namespace shardwise;
using test::estimateOf;
using enum ZeroStage;

namespace {

std::vector<Stage> stagesOf(const CostModel& costs, LayoutSettings settings)
{
    return costs.stages(layoutFor(costs, settings).value());
}

bool isNear(double value, double expected, double share = 1e-9)
{
    return std::abs(value - expected) <= share * std::abs(expected);
}

/// Every 37th layout of a dense, a tied, a sparse and a latent model.
void forSampledLayouts(const std::function<void(const CostModel&, const Layout&)>& visit)
{
    for (const char* model : {"Llama 3 8B", "GPT-2", "Mixtral 8x7B", "DeepSeek-V3"}) {
        const CostModel costs = test::costs(model, 48, {.sequenceLength = 2048, .globalBatch = 96});
        const LayoutSpace space(costs, {});
        int seen = 0;
        for (const Layout& family : space.families()) {
            space.forEachIn(family, [&](const Layout& layout) {
                if (seen++ % 37 == 0)
                    visit(costs, layout);
            });
        }
        QVERIFY(seen > 1000);
    }
}

} // namespace

class EstimateTest : public QObject {
    Q_OBJECT

private slots:
    // The mistakes that users report in other tools.

    void aGatedMlpHasThreeMatricesAndAHeadItsOwnSize()
    {
        // Qwen3 32B has 64 heads of 128 on a hidden size of 5,120.
        const Stage middle = stagesOf(test::costs("Qwen3 32B", 64), {.pp = 64})[1];
        const double attention = (5120.0 * ((2 * 8192) + (2 * 1024))) + (2 * 128);
        QCOMPARE(middle.weights.parameters, attention + (3.0 * 5120 * 25'600) + (2 * 5120));
    }

    void noLayerIsLost()
    {
        for (const auto& [model, pp, chunks] :
             {std::tuple{"Llama 3.1 405B", 16, 1}, {"Llama 3.1 405B", 16, 4}, {"Gemma 2 9B", 4, 3}}) {
            const CostModel costs = test::costs(model, pp);
            int layers = 0;
            for (const Stage& stage : stagesOf(costs, {.pp = pp, .virtualStages = chunks}))
                layers += stage.contents.layers;
            QCOMPARE(layers, costs.model().shape.layers());
        }
        QCOMPARE(layersOfStage(30, 4, 0).count + layersOfStage(30, 4, 3).count, 14);
        QCOMPARE(layersOfStage(30, 4, 3).first, 23);
    }

    void theHeaviestStageMayBeAMiddleOne()
    {
        const CostModel costs = test::costs("Llama 3.1 405B", 128);
        const Estimate estimate = estimateOf(costs, {.tp = 8, .pp = 16});
        QCOMPARE(estimate.fullestStage, 1);
        QCOMPARE(estimate.memory.need(), stagesOf(costs, {.tp = 8, .pp = 16})[1].memory.need());
    }

    void onlyWhatIsShardedIsDivided()
    {
        const Stage stage = stagesOf(test::costs("Llama 3 8B", 32), {.tp = 8, .pp = 4})[1];
        const double matrices = (4096.0 * ((2 * 4096) + (2 * 1024))) + (3.0 * 4096 * 14'336);
        QCOMPARE(stage.memory.state.gradients, 4 * 8 * ((matrices / 8) + (2 * 4096)));
    }

    void tpBeyondTheKeyValueHeadsRepeatsThem()
    {
        const CostModel costs = test::costs("Llama 3 8B", 64);
        const auto parameters = [&](int tp) {
            return stagesOf(costs, {.tp = tp, .pp = 4})[1].weights.parameters / 8;
        };
        // Half of a GPU's one key head and one value head, and half of the norms.
        QCOMPARE(parameters(16) - (parameters(8) / 2), (4096.0 * 128) + 4096);
    }

    void expertsAreDividedByEpAndTheirStateByTheirOwnReplicas()
    {
        const CostModel costs = test::costs("Mixtral 8x7B", 64);
        const double experts = 32.0 * 8 * 3 * 4096 * 14'336;
        const Stage stage = stagesOf(costs, {.tp = 2, .zero = ZeroStage::Optimizer, .ep = 4}).front();
        QCOMPARE(stage.weights.expertParameters, experts / 4);
        QCOMPARE(stagesOf(costs, {.tp = 8, .ep = 4}).front().weights.expertParameters, experts / 4);
        QCOMPARE(stage.memory.state.optimizer, 12 * ((stage.weights.parameters / 32) + (experts / 4 / 16)));
    }

    void expertActivationsFollowTopKAndNotEp()
    {
        CostModel costs = test::costs("Mixtral 8x7B", 8);
        const Bytes two = estimateOf(costs, {}).memory.activations;
        QCOMPARE(estimateOf(costs, {.ep = 8}).memory.activations, two);

        Model model = costs.model();
        std::get<Experts>(model.shape.kinds.front().parts.back()).perToken = 3;
        costs = CostModel(model, costs.hardware(), costs.job());
        QCOMPARE(estimateOf(costs, {}).memory.activations - two, 32.0 * 4096 * 2 * ((3 * 14'336) + 4096));
    }

    void flopsFollowSparsityAndIgnoreTying()
    {
        const Model sparse = test::costs("Qwen3 30B-A3B", 1).model();
        QCOMPARE(flopsPerToken(sparse, {.sequenceLength = 8192}), 37'578'559'488.0);
        ModelShape tied = sparse.shape;
        tied.embedding.tied = true;
        QCOMPARE(flopsPerToken(modelOfShape(tied), {.sequenceLength = 8192}), 37'578'559'488.0);
    }

    void logitsAreCountedOnTheLastStage()
    {
        ModelShape shape = test::costs("Llama 3 8B", 1).model().shape;
        shape.embedding.vocabulary = 248'320;
        const CostModel costs(modelOfShape(shape), test::hardware(4, "H100-80GB"), {.sequenceLength = 9216});
        const std::vector<Stage> stages = stagesOf(costs, {.tp = 2, .pp = 2});
        QCOMPARE(stages.front().memory.logits, 0.0);
        QVERIFY(isNear(stages.back().memory.logits, 3 * 2.13 * gibibyte, 0.002));
    }

    void theVerdictIsOnAllTheMemoryAndInGibibytes()
    {
        const CostModel costs = test::costs("Llama 3 8B", 8, {.sequenceLength = 32'768});
        const Estimate estimate = estimateOf(costs, {.zero = Weights});
        QVERIFY(estimate.memory.state.total() < costs.capacity() / 4);
        QCOMPARE(estimate.verdict, FitVerdict::TooLarge);
        VERIFY_CONTAINS(text::memorySentence(costs, estimate),
                        QString("needs %1 of 78.6 GiB").arg(qRound(estimate.memory.need() / (1 << 30))));
    }

    void theSearchLeavesOutShardedPipelines()
    {
        forSampledLayouts([](const CostModel&, const Layout& layout) {
            QVERIFY(layout.pp() == 1 || layout.zero() <= ZeroStage::Optimizer);
        });
    }

    // Published arithmetic.

    void modelStateMatchesTheZeroPaper()
    {
        const CostModel costs =
            test::costs("7.5B", 64, {.technique = {.gradients = GradientPrecision::Bf16}});
        for (const auto& [zero, bytes] : {std::pair{None, 120e9},
                                          {ZeroStage::Optimizer, 31.40625e9},
                                          {Gradients, 16.640625e9},
                                          {Weights, 1.875e9}})
            QVERIFY(isNear(estimateOf(costs, {.zero = zero}).memory.state.total(), bytes));
    }

    void recomputeTradesActivationsForTime()
    {
        const CostModel costs = test::costs("GPT-2", 1, {1024, 8, AttentionKernel::Standard});
        const auto with = [&](Recompute recompute) { return estimateOf(costs, {.recompute = recompute}); };
        const Bytes vector = 1024.0 * 768;
        const Bytes head = 4 * vector;
        // Korthikanti et al. have 34, with two dropout masks.
        QCOMPARE(with(Recompute::None).memory.activations - head,
                 12 * ((32 * vector) + (5.0 * 12 * 1024 * 1024)));
        QCOMPARE(with(Recompute::Selective).memory.activations - head, 12 * 32 * vector);
        QCOMPARE(with(Recompute::Full).memory.activations - head, 12 * 2 * vector);
        QVERIFY(with(Recompute::None).step.total() < with(Recompute::Selective).step.total());
        QVERIFY(with(Recompute::Selective).step.total() < with(Recompute::Full).step.total());
    }

    // Properties.

    void thePartsSumToTheWhole()
    {
        forSampledLayouts([](const CostModel& costs, const Layout& layout) {
            const Estimate estimate = costs.estimate(layout);
            double time = 0;
            double memory = 0;
            for (const TimePart part : timeParts) {
                QVERIFY(partOf(estimate.step, part) >= 0);
                time += partOf(estimate.step, part);
            }
            for (const MemoryPart part : memoryParts)
                memory += partOf(estimate.memory, part);
            QVERIFY(isNear(time, estimate.step.total()) && isNear(memory, estimate.memory.need()));
            QVERIFY(estimate.reserved >= estimate.memory.allocated());
            QVERIFY(std::ranges::all_of(costs.stages(layout), [&](const Stage& stage) {
                return stage.memory.need() <= estimate.memory.need();
            }));
        });
    }

    void theStagesHoldEveryParameter()
    {
        for (const char* model : {"Llama 3 70B", "DeepSeek-V3", "Qwen3 30B-A3B", "13B"}) {
            const CostModel costs = test::costs(model, 8);
            double parameters = 0;
            for (const Stage& stage : stagesOf(costs, {.pp = 8, .virtualStages = 3}))
                parameters += stage.weights.parameters + stage.weights.expertParameters;
            QVERIFY2(isNear(parameters, costs.model().parameters), model);
        }
    }

    void moreBandwidthIsNeverSlower()
    {
        forSampledLayouts([](const CostModel& costs, const Layout& layout) {
            for (const auto wire : {&Interconnect::linkBandwidth, &Interconnect::pcieBandwidth,
                                    &Interconnect::nodeNetworkBandwidth}) {
                Hardware faster = costs.hardware();
                faster.interconnect.*wire *= 2;
                QVERIFY(CostModel(costs.model(), faster, costs.job()).estimate(layout).step.total()
                        <= costs.estimate(layout).step.total() * (1 + 1e-12));
            }
        });
    }

    void aHigherZeroStageNeverHoldsMoreState()
    {
        forSampledLayouts([](const CostModel& costs, const Layout& layout) {
            Bytes before = std::numeric_limits<Bytes>::max();
            for (int zero = 0; zero <= 3; ++zero) {
                const Bytes state =
                    stagesOf(costs, with(layout.settings(), Setting::Zero, zero)).back().memory.state.total();
                QVERIFY(state <= std::exchange(before, state));
            }
        });
    }

    void thePlayedScheduleTakesAsLongAsTheFormulaSays()
    {
        const CostModel costs = test::costs("Llama 3 70B", 4, {.globalBatch = 16});
        for (const int chunks : {1, 2, 5}) {
            const Layout layout = layoutFor(costs, {.pp = 4, .virtualStages = chunks}).value();
            const StepTime step = costs.estimate(layout).step;
            const Timetable played = timetableOf(layout, costs.stages(layout), 16);
            QVERIFY(isNear(played.end, step.passes.total() + step.bubble, 0.01));

            const std::vector<Stage> even(4, Stage{.forward = 1, .backward = 2});
            QVERIFY(isNear(timetableOf(layout, even, 16).end, 3 * (16 + (3.0 / chunks))));
        }
    }

    // Links.

    void tpAcrossTwoIslandsLoses()
    {
        Hardware hardware = test::hardware(8, "A100-80GB");
        const Cluster cluster = test::readCluster(test::printMatrix(test::islands(8, 4))).value();
        hardware.interconnect = interconnectOf(cluster, hardware.gpu);
        const CostModel costs(modelOfSize(13e9), hardware, {});
        QVERIFY(estimateOf(costs, {.tp = 8}).step.total() > 2 * estimateOf(costs, {.tp = 4}).step.total());
        QCOMPARE(unvalidatedIn(costs, Layout()).size(), 1);
        QVERIFY(unvalidatedIn(costs, Layout()).front().key == "slow-links");
    }

    void aGroupOnOneSocketIsSparedTheLinkBetweenSockets()
    {
        const QString matrix = "\tGPU0\tGPU1\tGPU2\tGPU3\nGPU0\tX\tPIX\tSYS\tSYS\nGPU1\tPIX\tX\tSYS\tSYS\n"
                               "GPU2\tSYS\tSYS\tX\tPIX\nGPU3\tSYS\tSYS\tPIX\tX\n";
        Hardware hardware = test::hardware(4, "H100-80GB-PCIe");
        hardware.interconnect = interconnectOf(test::readCluster(matrix).value(), hardware.gpu);
        QCOMPARE(ringOf({.size = 2}, hardware).bandwidth, 0.63 * 63 * gigabyte);
        // Both pairs cross at once, so four GPUs share the link.
        QCOMPARE(ringOf({.size = 2, .stride = 2}, hardware).bandwidth, 0.77 * 25 * gigabyte);
    }

    void oversubscriptionSlowsOnlyWhatLeavesALeaf()
    {
        Hardware hardware = test::hardware(256, "H100-80GB");
        hardware.interconnect.oversubscription = 8;
        hardware.interconnect.nodesPerLeaf = 4;
        const BytesPerSecond port = 37.5 * gigabyte;
        QCOMPARE(ringOf({.size = 4, .stride = 8}, hardware).bandwidth, port);
        QCOMPARE(ringOf({.size = 32, .stride = 8}, hardware).bandwidth, port / 2);
        QCOMPARE(ringOf({.size = 8, .stride = 32}, hardware).bandwidth, port / 8);
        QCOMPARE(interconnectOf({}, hardware.gpu, {.oversubscription = 3}).oversubscription, 3.0);
    }

    void groupsFollowMegatronsRankOrder()
    {
        const Layout layout = Layout::create(16, {.tp = 2, .pp = 2, .cp = 2, .ep = 4}).value();
        const auto shape = [](Group group) { return std::pair(group.size, group.stride); };
        QCOMPARE(shape(layout.contextGroup()), std::pair(2, 2));
        QCOMPARE(shape(layout.replicaGroup()), std::pair(2, 4));
        QCOMPARE(shape(layout.dataGroup()), std::pair(4, 2));
        QCOMPARE(shape(layout.pipelineGroup()), std::pair(2, 8));
        QCOMPARE(shape(layout.expertDataGroup()), std::pair(2, 4));
    }

    void theManualStatesTheErrorThatTheScreenShows()
    {
        const QString page = test::readFile(test::fixture("../../docs/checks.md"));
        const auto cells = [](Checked::Error error) {
            return error.runs > 0 ? QString(" %1 | %2% |").arg(error.runs).arg(error.meanPercent)
                                  : QString(" | |");
        };
        for (const Checked& checked : allChecked()) {
            const QString likely =
                checked.time.runs > 0 ? QString(" %1% |").arg(checked.likelyPercent) : QString(" |");
            VERIFY_CONTAINS(page, "| " + text::kindName(checked.kind) + " |" + cells(checked.time) + likely
                                      + cells(checked.memory));
        }
    }
};

const test::Suite<EstimateTest> estimateSuite;
#include "EstimateTest.moc"
