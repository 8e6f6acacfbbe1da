#include "core/SeededRandom.h"
#include "core/tensor/AllReduceSteps.h"
#include "core/tensor/Derivation.h"
#include "core/tensor/TensorQuiz.h"
#include "io/cluster/GpuNames.h"
#include "io/model/ModelSource.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QTest>

#include <numeric>

using namespace shardwise;

namespace {

/// Plain loops, with nothing in common with the code under test.
Numbers product(const Grid& matrix, const Numbers& vector)
{
    Numbers result(matrix.rows);
    for (int row = 0; row < matrix.rows; ++row) {
        for (int column = 0; column < matrix.columns; ++column)
            result[row] += matrix.at(row, column) * vector[column];
    }
    return result;
}

TensorSetup randomSetup(SeededRandom& random)
{
    TensorShape shape{.rows = random.between(1, 64),
                      .columns = random.between(1, 64),
                      .split = static_cast<Split>(random.below(3))};
    shape.gpus = random.between(1, std::min(16, shape.cutLength()));
    return {.shape = shape, .seed = random.below(1'000'000)};
}

LayerScaling scalingOf(const char* model, const char* gpu, Reach link)
{
    return scaleLayer(*io::findModel(model), {.gpu = *io::findGpu(gpu), .gpus = 8}, link);
}

} // namespace

class TensorTest : public QObject {
    Q_OBJECT

private slots:
    void theLastShardTakesTheRemainder()
    {
        QVERIFY(shardsOf(10, 4) == (std::vector<Span>{{0, 2}, {2, 4}, {4, 6}, {6, 10}}));
    }

    void onlyTheSideThatIsCutLimitsTheGpus()
    {
        QVERIFY(!(TensorShape{.gpus = 5, .rows = 8, .columns = 4}.canBeCut()));
        QVERIFY((TensorShape{.gpus = 5, .rows = 8, .columns = 4, .split = Split::Rows}.canBeCut()));
        QVERIFY(!(TensorShape{.gpus = 5, .rows = 4, .columns = 8, .split = Split::Mlp}.canBeCut()));
    }

    void aSeedGivesTheSameNumbersEverywhereAndAtAnySize()
    {
        QCOMPARE(inputOf({}, Operand::X).values, (Numbers{-2, 1, 1, 2, 1, 2, 2, 1}));
        QCOMPARE(inputOf({.shape = {.rows = 2, .columns = 3}}, Operand::W).values,
                 (Numbers{3, 4, -1, 3, -1, -3}));
        QCOMPARE(inputOf({}, Operand::W).at(1, 2), -3);
        QVERIFY(inputOf({.seed = 1}, Operand::W) != inputOf({}, Operand::W));
    }

    void shardedEqualsUnsharded()
    {
        SeededRandom random(1);
        for (int round = 0; round < 600; ++round) {
            const ShardedPass pass = runPass(randomSetup(random));
            Numbers expected = product(pass[Operand::W], pass[Operand::X].values);
            if (pass.shape.split == Split::Mlp) {
                std::ranges::replace_if(expected, [](int value) { return value < 0; }, 0);
                expected = product(pass[Operand::W2], expected);
            }
            QCOMPARE(pass[Operand::Y].values, expected);
            QCOMPARE(pass.unsharded, expected);
        }
    }

    void aGpuComputesFromItsOwnBlockOnly()
    {
        for (const Split split : {Split::Columns, Split::Rows, Split::Mlp}) {
            TensorSetup setup{.shape = {.gpus = 4, .split = split}};
            const ShardedPass before = runPass(setup);
            setup.edits[{.operand = Operand::W, .row = 7, .column = 7}] = 9;
            const ShardedPass after = runPass(setup);
            for (int gpu = 0; gpu < 4; ++gpu)
                QCOMPARE(after.partials[gpu] == before.partials[gpu], gpu != 3);
        }
    }

    void aCellIsTheSumOfItsProducts()
    {
        SeededRandom random(2);
        for (int round = 0; round < 200; ++round) {
            const ShardedPass pass = runPass(randomSetup(random));
            for (const Operand operand : {Operand::Partials, Operand::Y}) {
                const Cell cell{operand, random.below(pass[operand].rows),
                                random.below(pass[operand].columns)};
                int sum = 0;
                for (const auto& products : derivationOf(pass, cell).products) {
                    for (const Product each : products)
                        sum += each.weight * each.input;
                }
                QCOMPARE(sum, pass.at(cell));
            }
        }
    }

    void theRingLeavesTheSumOnEveryGpu()
    {
        SeededRandom random(3);
        for (int round = 0; round < 300; ++round) {
            const int gpus = random.between(1, 16);
            const int length = random.between(1, 64);
            std::vector partials(gpus, Numbers(length));
            Numbers sum(length);
            for (Numbers& partial : partials) {
                for (int row = 0; row < length; ++row)
                    sum[row] += partial[row] = random.between(-99, 99);
            }
            const std::vector<AllReduceStep> steps = ringAllReduce(partials);
            QCOMPARE(std::ssize(steps) - 1, 2 * (gpus - 1));
            QCOMPARE(steps.back().buffers, std::vector(gpus, sum));
            QCOMPARE(steps.back().summands, std::vector(gpus, Numbers(length, gpus)));
            const Numbers& sent = steps.back().bytesSent;
            QCOMPARE(std::reduce(sent.begin(), sent.end()), 2 * (gpus - 1) * length * bytesPerNumber);
        }
    }

    void theRingScattersAndThenGathers()
    {
        const auto steps = ringAllReduce({{1, 2, 3}, {10, 20, 30}, {100, 200, 300}});
        QCOMPARE(steps[1].buffers, (std::vector<Numbers>{{1, 202, 3}, {10, 20, 33}, {110, 200, 300}}));
        QCOMPARE(steps[2].buffers, (std::vector<Numbers>{{111, 202, 3}, {10, 222, 33}, {110, 200, 333}}));
        QCOMPARE(steps[2].kind, AllReduceStep::Kind::ReduceScatter);
        QCOMPARE(steps[3].kind, AllReduceStep::Kind::AllGather);
    }

    void aReluOnPartialSumsGoesWrong()
    {
        const ColumnsFirst fitCheck = runColumnsFirst({.shape = {.gpus = 4, .split = Split::Mlp}});
        QCOMPARE(fitCheck.partials.row(0), (Numbers{-2, 3, -4, 10}));
        QCOMPARE(fitCheck.sumThenRelu[0], 7);
        QCOMPARE(fitCheck.reluThenSum[0], 13);
        QCOMPARE(fitCheck.wrongRows().front(), 0);
    }

    void aLayerIsPricedWithoutTheOutputHead()
    {
        const Hardware hardware = test::hardware(1, "A100-80GB");
        const Model model = io::findModel("llama-2-7b").value();
        const LayerScaling scaling = scaleLayer(model, hardware, Reach::FastGroup);
        const CostModel costs(model, test::hardware(32, "A100-80GB"), {});
        QCOMPARE(scaling.times[0].compute, costs.stages(Layout::create(32, {.pp = 32}).value())[1].forward);
        // Fixed costs do not shrink with the share.
        QVERIFY(scaling.times[3].compute > scaling.times[0].compute / 8);
        QVERIFY(scaling.times[3].compute < scaling.times[0].compute / 5);
        QCOMPARE(scaling.times[0].communication, 0);
    }

    void moreGpusAreSlowerOverTheNetwork()
    {
        QCOMPARE(scalingOf("1B", "H100-80GB", Reach::FastGroup).fastest().gpus, 8);
        const LayerScaling network = scalingOf("1B", "H100-80GB", Reach::Network);
        QCOMPARE(network.fastest().gpus, 1);
        QVERIFY(network.isSlower(network.times.back()));
    }

    void everyChallengeHasItsRightAnswer()
    {
        const std::vector scalings{scalingOf("7B", "A100-80GB", Reach::FastGroup),
                                   scalingOf("1B", "H100-80GB", Reach::Network)};
        for (int seed = 0; seed < 300; ++seed) {
            const auto round = challengeRound(seed, scalings);
            for (const TensorQuestion& question : round)
                QVERIFY(question.setup.shape.canBeCut());

            const TensorQuestion& shape = round[0];
            QVERIFY(shape.sizes[shape.answer] == shardSize(shape.setup.shape, shape.gpu));
            QCOMPARE(std::ranges::count(shape.sizes, shape.sizes[shape.answer]), 1);

            TensorShape tried = round[3].setup.shape;
            for (tried.gpus = 1; tried.gpus <= round[3].answer; ++tried.gpus)
                QCOMPARE(largestShardBytes(tried) <= round[3].budget, tried.gpus == round[3].answer);

            const TensorQuestion& time = round[4];
            QVERIFY(time.answer > 0);
            for (int index = 0; index <= std::min(time.answer, 3); ++index)
                QCOMPARE(time.scaling.times[index].total() <= time.budget, index == time.answer);
        }
    }
};

const test::Suite<TensorTest> tensorSuite;
#include "TensorTest.moc"
