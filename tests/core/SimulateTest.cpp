#include "core/simulate/CollectiveRun.h"

#include "core/simulate/Passes.h"
#include "core/simulate/Working.h"
#include "io/topics/TogetherTopic.h"
#include "io/topics/Topics.h"
#include "io/topics/ZeroTopic.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QTest>

#include <numeric>
#include <set>

using namespace shardwise;
using namespace shardwise::sim;

namespace {

using Kind = Schedule::Kind;

StepSetup drawSetup(SeededRandom& random)
{
    for (;;) {
        StepSetup setup{
            .dp = random.between(1, 4),
            .tp = random.between(1, 4),
            .pp = random.between(1, 4),
            .zero = static_cast<ZeroStage>(random.below(4)),
            .schedule = static_cast<Kind>(random.below(4)),
            .microBatches = random.between(1, 6),
            .recompute = random.below(3) == 0,
            .links = {.speed = random.pick(std::array{0, 5, 24}), .overlap = random.below(2) == 0},
            .seed = random.below(100'000)};
        setup.virtualStages = setup.schedule == Kind::Interleaved ? random.between(2, 3) : 1;
        if (random.below(3) == 0)
            setup.slowStage = random.below(setup.pp);
        setup.size = {.layers = setup.chunks() * random.between(1, 4),
                      .width = random.between(1, 9),
                      .batch = setup.dp * setup.microBatches * random.between(1, 3)};
        if (setup.size.layers <= 16 && setup.size.batch <= 64 && !faultOf(setup))
            return setup;
    }
}

/// Sample by sample and without Eigen, so that it shares nothing with the engine.
std::vector<Grid> plainGradients(const ToyModel& model)
{
    const int width = model.inputs.rows;
    const int layers = static_cast<int>(model.weights.size());
    std::vector gradients(layers, Grid{width, width, Numbers(std::size_t{1} * width * width)});
    for (int sample = 0; sample < model.inputs.columns; ++sample) {
        std::vector seen(layers + 1, Numbers(width));
        for (int row = 0; row < width; ++row)
            seen[0][row] = model.inputs.at(row, sample);
        for (int layer = 0; layer < layers; ++layer) {
            for (int row = 0; row < width; ++row) {
                const Numbers weights = model.weights[layer].row(row);
                const int sum = std::inner_product(weights.begin(), weights.end(), seen[layer].begin(), 0);
                seen[layer + 1][row] =
                    layer + 1 < layers ? std::max(sum, 0) : sum - model.targets.at(row, sample);
            }
        }
        Numbers errors = seen.back();
        for (int layer = layers - 1; layer >= 0; --layer) {
            Numbers before(width);
            for (int index = 0; index < width * width; ++index) {
                const int input = seen[layer][index % width];
                gradients[layer].values[index] += errors[index / width] * input;
                before[index % width] +=
                    input > 0 ? model.weights[layer].values[index] * errors[index / width] : 0;
            }
            errors = before;
        }
    }
    return gradients;
}

PipelineRun pipeline(Kind kind, int stages, int microBatches, bool recompute = false)
{
    return PipelineRun({.pp = stages,
                        .schedule = kind,
                        .virtualStages = kind == Kind::Interleaved ? 2 : 1,
                        .microBatches = microBatches,
                        .recompute = recompute,
                        .size = {.layers = 2 * stages, .batch = microBatches}});
}

void forRandomRuns(int seed, const std::function<void(const StepRun&)>& check)
{
    SeededRandom random(seed);
    for (int round = 0; round < 300 && !QTest::currentTestFailed(); ++round)
        check(runStep(drawSetup(random)));
}

} // namespace

class SimulateTest : public QObject {
    Q_OBJECT

private slots:
    void anyLayoutEndsWithOneGpusGradientsAndWeights()
    {
        forRandomRuns(1, [](const StepRun& run) {
            const int end = run.replay.lastStep();
            const std::vector<Grid> gradients = plainGradients(run.model);
            std::vector<Grid> updated = run.model.weights;
            for (std::size_t layer = 0; layer < updated.size(); ++layer) {
                std::ranges::transform(
                    updated[layer].values, gradients[layer].values, updated[layer].values.begin(),
                    [](int weight, int gradient) { return weight - std::clamp(gradient, -1, 1); });
            }
            QVERIFY(run.assembled(Content::Weights, 0) == run.model.weights);
            QVERIFY(run.assembled(Content::Gradients, end) == gradients);
            QVERIFY(run.assembled(Content::Weights, end) == updated);
            QCOMPARE(run.compareWithOneGpu().different, 0);
        });
    }

    void theCheckNoticesAWrongNumber()
    {
        StepRun run = runStep({.dp = 2});
        run.model.targets.values = Numbers(16, 50);
        QVERIFY(run.compareWithOneGpu().different > 0);
    }

    void noGpuReadsWhatItDoesNotHoldOrStartsBeforeItsInputs()
    {
        forRandomRuns(2, [](const StepRun& run) {
            const Trace& trace = run.replay.trace();
            for (int index = 0; index < std::ssize(trace.events); ++index) {
                const Event& event = trace.events[index];
                QVERIFY(event.reads.size() > 0 && event.start <= event.end);
                for (const int read : event.reads) {
                    const Block& block = trace.blocks[read];
                    QVERIFY(event.occupies(block.gpu));
                    QVERIFY(block.writer < index && index <= block.dropper);
                    QVERIFY(block.writer == atTheStart || trace.events[block.writer].end <= event.start);
                    QVERIFY(run.replay.stepOf(block.writer) < run.replay.stepOf(index));
                }
            }
        });
    }

    void aLaneDoesOneThingAtATime()
    {
        forRandomRuns(3, [](const StepRun& run) {
            std::map<std::pair<int, bool>, Ticks> freeFrom;
            for (const Event& event : run.replay.trace().events) {
                for (const int gpu : event.gpus) {
                    if (event.start == event.end || !event.occupies(gpu))
                        continue;
                    Ticks& lane =
                        freeFrom[{gpu, run.setup.links.overlap && usesLink(event.operation.action)}];
                    QVERIFY(std::exchange(lane, event.end) <= event.start);
                }
            }
        });
    }

    void aStepLeavesOnlyWhatItStartedWithOfTheModel()
    {
        forRandomRuns(4, [](const StepRun& run) {
            for (int gpu = 0; gpu < run.setup.gpus(); ++gpu) {
                QCOMPARE(run.held(gpu, run.replay.lastStep()), run.held(gpu, 0));
                for (const Block* block : run.replay.holdings(gpu, run.replay.lastStep()))
                    QVERIFY(block->name.content <= Content::Optimizer);
            }
        });
    }

    void everyWorkingAddsUp()
    {
        forRandomRuns(5, [](const StepRun& run) {
            for (const Block& block : run.replay.trace().blocks) {
                const int row = block.values.rows - 1;
                if (block.name.content > Content::Optimizer || !block.rows[row])
                    continue;
                const Working working = workingOf(run, block, row, 0);
                int sum = std::reduce(working.terms.begin(), working.terms.end());
                for (const Product product : working.products)
                    sum += product.weight * product.input;
                if (working.kind == Working::Kind::Update)
                    QCOMPARE(working.terms[0] - std::clamp(working.terms[1], -1, 1), block.values.at(row));
                else if (!working.products.empty()
                         || (!working.terms.empty() && working.kind != Working::Kind::Leftover))
                    QCOMPARE(sum, block.values.at(row));
            }
        });
    }

    void theMachineRefusesWhatAGpuLacks()
    {
        Machine machine(2, {});
        machine.place({.gpu = 0, .values = {2, 1, {1, 2}}, .rows = 0b01});
        const auto readAll = [](Machine::Gpu& gpu) { std::ignore = gpu.read({}); };
        QVERIFY_THROWS_EXCEPTION(std::logic_error, machine.compute(1, {}, 1, readAll));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, machine.compute(0, {}, 1, readAll));
        machine.place({.gpu = 1, .values = {2, 1, {3, 4}}, .rows = 0b01});
        QVERIFY_THROWS_EXCEPTION(std::logic_error, machine.join({0, 1}, {}, {.action = Action::AllGather}));
    }

    void theNumbersAreSmallAndEveryLayerLearns()
    {
        for (int seed = 0; seed < 200; ++seed) {
            for (const ToySize size :
                 {ToySize(), ToySize{1, 1, 1}, ToySize{16, 2, 1}, ToySize{8, 4, 8}, ToySize{16, 16, 16}}) {
                for (const Grid& layer : plainGradients(drawModel(size, seed))) {
                    const int largest = std::abs(
                        std::ranges::max(layer.values, {}, [](int value) { return std::abs(value); }));
                    QVERIFY(largest > 0 && largest <= 99);
                }
            }
        }
    }

    void zeroKeepsAndSendsTheTextbookAmounts()
    {
        for (const int n : {2, 4, 8}) {
            for (int stage = 0; stage <= 3; ++stage) {
                const StepRun run =
                    runStep({.dp = n, .zero = static_cast<ZeroStage>(stage), .size = {3, 8, 8}});
                const int psi = 3 * 8 * 8;
                const auto kept = [&](int sharedFrom) { return stage >= sharedFrom ? psi / n : psi; };
                for (int gpu = 0; gpu < n; ++gpu) {
                    QCOMPARE(run.held(gpu, 0), (Held{kept(3), kept(2), kept(1)}));
                    QCOMPARE(run.replay.sent(gpu, run.replay.lastStep()),
                             (stage == 3 ? 3 : 2) * (n - 1) * psi / n);
                }
            }
        }
    }

    void accumulationSendsOnceUnlessTheGradientsAreSharedOut()
    {
        const auto sent = [](ZeroStage zero) {
            const StepRun run = runStep({.dp = 4, .zero = zero, .microBatches = 3, .size = {.batch = 12}});
            return run.replay.sent(0, run.replay.lastStep());
        };
        QCOMPARE(sent(ZeroStage::None), 48);
        QCOMPARE(sent(ZeroStage::Optimizer), 48);
        QCOMPARE(sent(ZeroStage::Gradients), (3 * 24) + 24);
        QCOMPARE(sent(ZeroStage::Weights), 3 * 72);
    }

    void overlapHidesTrafficAndCostsMemory()
    {
        StepSetup setup{.dp = 4, .zero = ZeroStage::Weights, .links = {.speed = 24}};
        const StepRun hidden = runStep(setup);
        setup.links.overlap = false;
        const StepRun exposed = runStep(setup);
        // Compute takes 3.5, and the six collectives 0.5 each. Three of them can hide.
        QCOMPARE(unitsOf(exposed.replay.timeAt(never)), 6.5);
        QCOMPARE(unitsOf(hidden.replay.timeAt(never)), 5.0);
        QCOMPARE(hidden.held(2, hidden.peakStep(2)), (Held{32, 20, 8}));
        QCOMPARE(exposed.held(2, exposed.peakStep(2)), (Held{20, 20, 8}));
    }

    void schedulesTakeTheTextbookTimes()
    {
        for (int p = 2; p <= 8; ++p) {
            for (const int m : {p, 2 * p, 3 * p}) {
                QCOMPARE(unitsOf(pipeline(Kind::GPipe, p, m).duration()), 3.0 * (m + p - 1));
                QCOMPARE(unitsOf(pipeline(Kind::OneForwardOneBackward, p, m).duration()), 3.0 * (m + p - 1));
                QCOMPARE(unitsOf(pipeline(Kind::Interleaved, p, m).duration()), (3.0 * m) + (1.5 * (p - 1)));
                QCOMPARE(unitsOf(pipeline(Kind::ZeroBubble, p, m).duration()), (3.0 * m) + p - 1);
            }
        }
    }

    void schedulesHoldWhatPlanPrices()
    {
        for (const Kind kind : {Kind::OneForwardOneBackward, Kind::Interleaved}) {
            const PipelineRun run = pipeline(kind, 4, 16);
            const Layout layout = run.run.setup.layout();
            for (int stage = 0; stage < 4; ++stage)
                QCOMPARE(1.0 * run.stages[stage].mostStays / layout.virtualStages(),
                         scheduleOf(layout).inFlight(layout, stage));
        }
        QCOMPARE(pipeline(Kind::GPipe, 4, 16).stages.back().mostStays, 16);
        QCOMPARE(pipeline(Kind::ZeroBubble, 4, 16).stages.back().mostStays, 4);
    }

    void recomputeTradesTimeForMemory()
    {
        // A stage keeps two columns of 4 for each micro-batch, or one, and the second while it recomputes.
        QCOMPARE(pipeline(Kind::GPipe, 4, 8).mostActivations(), 8 * 8);
        QCOMPARE(pipeline(Kind::GPipe, 4, 8, true).mostActivations(), (8 * 4) + 4);
        QCOMPARE(unitsOf(pipeline(Kind::GPipe, 4, 8, true).duration()), 4.0 * 11);
    }

    void aSlowStagePacesThePipeline()
    {
        StepSetup setup = pipeline(Kind::GPipe, 4, 8).run.setup;
        setup.slowStage = 2;
        QCOMPARE(unitsOf(PipelineRun(setup).duration()), (6.0 * 8) + (3 * 3));
    }

    void tpReducesOnceEachWayForAPair()
    {
        const StepRun run = runStep({.tp = 2, .microBatches = 2, .size = {.layers = 4}});
        QCOMPARE(std::ranges::count(run.replay.trace().events, Axis::Tensor,
                                    [](const Event& event) { return event.operation.axis; }),
                 2 * 2 * 2);
    }

    void collectivesDoWhatTheyMean()
    {
        const std::vector<Numbers> buffers{{1, 2, 3}, {10, 20, 30}, {100, 200, 300}};
        const auto after = [&](Action kind) {
            const CollectiveRun run = runCollective(kind, buffers);
            return run.buffer(1, run.replay.lastStep()).heldNumbers();
        };
        QCOMPARE(after(Action::Broadcast), (Numbers{1, 2, 3}));
        QCOMPARE(after(Action::ReduceScatter), (Numbers{222}));
        QCOMPARE(after(Action::AllGather), (Numbers{1, 20, 300}));
        QCOMPARE(after(Action::AllReduce), (Numbers{111, 222, 333}));
        QCOMPARE(after(Action::AllToAll), (Numbers{2, 20, 200}));
    }

    void inARoundAGpuSendsAndGetsAtMostOneChunk()
    {
        for (int gpus = 2; gpus <= 16; ++gpus) {
            for (const Action kind : {Action::Broadcast, Action::ReduceScatter, Action::AllGather,
                                      Action::AllReduce, Action::AllToAll}) {
                const CollectiveRun run = runCollective(kind, drawBuffers(gpus, gpus));
                const int end = run.replay.lastStep();
                for (int step = 1; step <= end; ++step) {
                    std::set<int> senders;
                    std::set<int> receivers;
                    for (const Hop& hop : run.hops(step))
                        QVERIFY(senders.insert(hop.from).second && receivers.insert(hop.to).second);
                }
                for (int gpu = 0; gpu < gpus; ++gpu)
                    QCOMPARE(run.buffer(gpu, end).heldNumbers(), run.expected(gpu));
                const int chunks =
                    kind == Action::Broadcast ? gpus : (kind == Action::AllReduce ? 2 : 1) * (gpus - 1);
                QCOMPARE(run.replay.sent(0, end), chunks * run.rowsOf(0).size());
            }
        }
    }

    void aStrategyKeepsItsAxesAtToySize()
    {
        const auto toy = [](int gpus, LayoutSettings settings) {
            return io::experimentLike(Layout::create(gpus, settings).value());
        };
        QVERIFY(toy(64, {.zero = ZeroStage::Gradients})
                == io::zeroTopic({.zero = ZeroStage::Gradients, .gpus = 4}));
        QVERIFY(toy(256, {.tp = 8, .pp = 8, .zero = ZeroStage::Optimizer})
                == io::togetherTopic({.dp = 2, .tp = 2, .pp = 2, .zero = ZeroStage::Optimizer}));
        QCOMPARE(toy(8, {.tp = 8}).as<io::TogetherSettings>().dp, 1);
    }
};

const test::Suite<SimulateTest> simulateSuite;
#include "SimulateTest.moc"
