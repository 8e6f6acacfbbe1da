#include "core/tensor/TensorQuiz.h"

#include "core/SeededRandom.h"
#include "core/tensor/AllReduceSteps.h"
#include "core/tensor/ShardedPass.h"

#include <algorithm>

namespace shardwise {
namespace {

using QuestionKind = TensorQuestion::Kind;

TensorQuestion askShardShape(const TensorSetup& setup, SeededRandom& random)
{
    const TensorShape shape = setup.shape;
    const bool uneven = shape.cutLength() % shape.gpus != 0;
    TensorQuestion question{.kind = QuestionKind::ShardShape,
                            .setup = setup,
                            .gpu = uneven ? shape.gpus - 1 : random.below(shape.gpus)};

    // The usual slips: the remainder forgotten, the wrong side cut, both sides cut, nothing cut.
    const BlockSize right = shardSize(shape, question.gpu);
    const int rows = std::max(1, shape.rows / shape.gpus);
    const int columns = std::max(1, shape.columns / shape.gpus);
    question.answer = offer(question.sizes,
                            {right,
                             {shape.rows, columns},
                             {rows, shape.columns},
                             {rows, columns},
                             {shape.rows, shape.columns},
                             {shape.rows, shape.columns + 1}},
                            random);
    return question;
}

TensorQuestion askCell(Operand operand, const TensorSetup& setup, SeededRandom& random)
{
    const ShardedPass pass = runPass(setup);
    const Cell cell{.operand = operand,
                    .row = random.below(pass[operand].rows),
                    .column = random.below(pass[operand].columns)};
    return {.kind = operand == Operand::Y ? QuestionKind::Output : QuestionKind::Partial,
            .setup = setup,
            .answer = pass.at(cell),
            .gpu = pass.gpuOf({.operand = Operand::Partials, .row = cell.row, .column = cell.column}),
            .cell = cell};
}

TensorQuestion askCollective(const TensorSetup& setup)
{
    return {.kind = QuestionKind::Collective,
            .setup = setup,
            .answer = static_cast<int>(runPass(setup).collective)};
}

TensorQuestion askRingSteps(TensorSetup setup)
{
    setup.shape.split = Split::Columns;
    const auto steps = ringAllReduce(runPass(setup).partials);
    return {.kind = QuestionKind::RingSteps, .setup = setup, .answer = static_cast<int>(steps.size()) - 1};
}

TensorQuestion askMemoryBudget(TensorSetup setup)
{
    const int budget = largestShardBytes(setup.shape);
    // The last shard takes the remainder, so fewer GPUs may meet the same budget.
    setup.shape.gpus = 1;
    while (largestShardBytes(setup.shape) > budget)
        ++setup.shape.gpus;
    return {.kind = QuestionKind::MemoryBudget,
            .setup = setup,
            .answer = setup.shape.gpus,
            .budget = 1.0 * budget};
}

TensorQuestion askTimeBudget(int seed, const LayerScaling& scaling, SeededRandom& random)
{
    // Each budget rules out one GPU, and is not close to any time, so that rounding cannot mislead.
    std::vector<Seconds> budgets{0.8 * scaling.fastest().total()};
    for (const LayerTime& time : scaling.times) {
        const Seconds budget = 1.1 * time.total();
        if (budget < scaling.times.front().total()
            && std::ranges::none_of(
                scaling.times,
                [&](const LayerTime& other) {
                    return Range{.least = 0.96 * budget, .most = 1.04 * budget}.contains(other.total());
                }))
            budgets.push_back(budget);
    }
    const Seconds budget = random.pick(budgets);
    const auto first =
        std::ranges::find_if(scaling.times, [&](const LayerTime& time) { return time.total() <= budget; });
    const int gpus = first == scaling.times.end() ? scaling.fastest().gpus : first->gpus;
    return {.kind = QuestionKind::TimeBudget,
            .setup = {.shape = {.gpus = gpus}, .seed = seed},
            .answer = static_cast<int>(first - scaling.times.begin()),
            .budget = budget,
            .scaling = scaling};
}

/// Small enough to work out in the head.
TensorSetup smallSetup(SeededRandom& random, Split split)
{
    const int gpus = random.between(2, 4);
    return {.shape = {.gpus = gpus,
                      .rows = random.between(gpus + 2, 9),
                      .columns = random.between(gpus + 2, 10),
                      .split = split},
            .seed = random.below(1000)};
}

} // namespace

BlockSize shardSize(TensorShape shape, int gpu)
{
    const int size = shardsOf(shape.cutLength(), shape.gpus).at(gpu).size();
    return shape.split == Split::Columns ? BlockSize{shape.rows, size} : BlockSize{size, shape.columns};
}

int largestShardBytes(TensorShape shape)
{
    const BlockSize last = shardSize(shape, shape.gpus - 1);
    return bytesPerNumber * last.rows * last.columns;
}

TensorQuestion predictionFor(const TensorSetup& setup, int turn)
{
    SeededRandom random(static_cast<std::uint64_t>(setup.seed) + turn);
    // On one GPU the partial equals Y, so skip the question about Y.
    switch (turn % (setup.shape.gpus > 1 ? 4 : 3)) {
    case 0: return askShardShape(setup, random);
    case 1: return askCell(Operand::Partials, setup, random);
    case 2: return askCollective(setup);
    default: return askCell(Operand::Y, setup, random);
    }
}

std::vector<TensorQuestion> challengeRound(int seed, const std::vector<LayerScaling>& scalings)
{
    SeededRandom random(seed);
    const auto anySetup = [&] {
        return smallSetup(random, random.pick(std::array{Split::Columns, Split::Rows}));
    };
    std::vector<TensorQuestion> round;
    round.push_back(askShardShape(anySetup(), random));
    round.push_back(askCell(Operand::Partials, smallSetup(random, Split::Columns), random));
    const bool ring = random.below(2) == 0;
    round.push_back(ring ? askRingSteps(anySetup()) : askCollective(anySetup()));
    round.push_back(askMemoryBudget(anySetup()));
    round.push_back(scalings.empty() ? askCell(Operand::Y, anySetup(), random)
                                     : askTimeBudget(seed, random.pick(scalings), random));
    return round;
}

} // namespace shardwise
