#include "core/cost/Collectives.h"
#include "core/cost/CostModel.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QTest>

using namespace shardwise;

namespace {

StepTime stepOf(const Hardware& hardware, LayoutSettings settings, int globalBatch = 1024)
{
    return CostModel(modelOfSize(70e9), hardware, {.globalBatch = globalBatch})
        .estimate(Layout::create(hardware.gpus, settings).value())
        .step;
}

} // namespace

class CostTest : public QObject {
    Q_OBJECT

private slots:
    void aLayoutMustDivideItsGpus()
    {
        QVERIFY(!Layout::create(8, {.tp = 2, .pp = 8}));
        QVERIFY(!Layout::create(8, {.tp = 0}));
        QCOMPARE(Layout::create(256, {.tp = 8, .pp = 4})->dp(), 8);
    }

    void ranksRunTpThenDpThenPp()
    {
        const Layout layout = Layout::create(256, {.tp = 8, .pp = 4}).value();
        QCOMPARE(layout.firstRank(1, 0), 8);
        QCOMPARE(layout.firstRank(0, 3), 192);
    }

    void unevenStagesLoseNoLayer()
    {
        int next = 0;
        for (int stage = 0; stage < 16; ++stage) {
            const LayerSpan span = layersOfStage(126, 16, stage);
            QCOMPARE(span.first, next);
            next += span.count;
        }
        QCOMPARE(next, 126);
    }

    void eachZeroStageShardsOneMorePart()
    {
        const auto parts = [](ZeroStage zero) {
            const ModelState state = modelStatePerGpu(64, 16, {.tp = 2, .pp = 2, .zero = zero});
            return QList{state.weights, state.gradients, state.optimizer};
        };
        QCOMPARE(parts(ZeroStage::None), (QList<double>{32, 32, 192}));
        QCOMPARE(parts(ZeroStage::Optimizer), (QList<double>{32, 32, 48}));
        QCOMPARE(parts(ZeroStage::Gradients), (QList<double>{32, 8, 48}));
        QCOMPARE(parts(ZeroStage::Weights), (QList<double>{8, 8, 48}));
    }

    void aGroupIsPricedOnTheLinksItCrosses()
    {
        const Hardware nodes = test::hardware(64, "H100-80GB");
        QCOMPARE(reachOf({.size = 8, .stride = 1}, nodes), Reach::FastGroup);
        QCOMPARE(reachOf({.size = 2, .stride = 8}, nodes), Reach::Network);
        QCOMPARE(reachOf({.size = 4, .stride = 1}, test::hardware(8, "L40S")), Reach::Node);

        const double ring = 2 * 7.0 / 8 * 100 * gigabyte;
        const auto reached = [&](Group group) {
            return qRound(ring / ringOf(group, nodes).allReduce(100 * gigabyte) / 1e8);
        };
        QCOMPARE(reached({.size = 8, .stride = 1}), 3700);
        QCOMPARE(reached({.size = 8, .stride = 8}), 375); // 75% of one 400 Gb/s port.
    }

    void partOfAnXgmiMeshGetsItsShare()
    {
        const Hardware node = test::hardware(8, "MI300X");
        QVERIFY(ringOf({.size = 2}, node).allReduce(gigabyte)
                > 3 * ringOf({.size = 8}, node).allReduce(gigabyte));
    }

    void oneGpuHasNoOverhead() { QCOMPARE(stepOf(test::hardware(1, "H100-80GB"), {}).overhead(), 0.0); }

    void aSlowerNetworkOrAHigherStageIsNeverFaster()
    {
        Seconds before = 0;
        for (const double gigabits : {3200, 400, 25}) {
            Hardware hardware = test::hardware(256, "H100-80GB");
            hardware.interconnect.nodeNetworkBandwidth = gigabits * gigabit;
            const auto exposed = [&](ZeroStage zero) {
                return stepOf(hardware, {.tp = 8, .zero = zero}).dataParallel;
            };
            QVERIFY(exposed(ZeroStage::Optimizer) > before);
            QVERIFY(exposed(ZeroStage::Gradients) >= exposed(ZeroStage::Optimizer));
            QVERIFY(exposed(ZeroStage::Weights) > exposed(ZeroStage::Gradients));
            before = exposed(ZeroStage::Optimizer);
        }
    }

    void theTypicalJobFillsEveryPipeline()
    {
        QCOMPARE(typicalJob({}, Layout::create(256, {.tp = 8}).value()).globalBatch, 1024);
        QCOMPARE(typicalJob({}, Layout::create(24, {.tp = 8}).value()).globalBatch, 1026);
        QCOMPARE(typicalJob({}, Layout::create(16'384, {.tp = 8, .pp = 8}).value()).globalBatch, 2048);
    }

    void aSmallerNodeShrinksTheGroupUnlessThatSpansNodes()
    {
        QCOMPARE(withGpusPerNode(test::hardware(8, "H100-80GB").interconnect, 4).fastGroup, 4);
        QCOMPARE(withGpusPerNode(test::hardware(8, "H100-80GB").interconnect, 16).fastGroup, 8);
        QCOMPARE(withGpusPerNode(test::hardware(8, "GB200").interconnect, 2).fastGroup, 72);
    }
};

const test::Suite<CostTest> costSuite;
#include "CostTest.moc"
