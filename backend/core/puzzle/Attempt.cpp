#include "core/puzzle/Attempt.h"

#include "core/SeededRandom.h"
#include "core/puzzle/Diagnosis.h"
#include "core/simulate/Arithmetic.h"
#include "core/simulate/Usage.h"

#include <algorithm>

namespace shardwise::sim {
namespace {

Attempt attemptOn(const Program& program, const StepSetup& setup, const std::vector<Goal>& goals)
{
    Attempt attempt{.program = program,
                    .goals = goals,
                    .run = {.setup = setup, .model = drawModel(setup.size, setup.seed)}};
    Execution execution = execute(program, setup, attempt.run.model, EventOrder::OfIssue);
    attempt.run.replay = Replay(std::move(execution.trace));
    attempt.stops = std::move(execution.stops);
    attempt.reference = stepOnOneGpu(attempt.run.model);
    attempt.failure = wrongResultOf(attempt);
    return attempt;
}

} // namespace

double Attempt::measured(Measure measure) const
{
    if (measure == Measure::Time)
        return unitsOf(run.replay.trace().end());
    int most = 0;
    for (int gpu = 0; gpu < run.setup.gpus(); ++gpu) {
        most = std::max(most, measure == Measure::Traffic  ? run.replay.sent(gpu, never)
                              : measure == Measure::Memory ? std::ranges::max(stateOver(run, gpu))
                                                           : std::ranges::max(activationsOver(run, gpu)));
    }
    return most;
}

bool Attempt::meets(Goal goal) const
{
    // Times are shown to two decimals, and a limit is copied from there.
    return finished() && measured(goal.measure) <= goal.limit + 0.005;
}

bool Attempt::solved() const
{
    return !failure && std::ranges::all_of(goals, [this](Goal goal) { return meets(goal); });
}

std::optional<double> Attempt::limitOn(Measure measure) const
{
    const auto goal = std::ranges::find(goals, measure, &Goal::measure);
    return goal != goals.end() ? std::optional(goal->limit) : std::nullopt;
}

int Attempt::stepOf(CardPlace place) const
{
    for (int step = 1; step <= run.replay.lastStep(); ++step) {
        if (placeOf(run.replay.step(step).operation) == place)
            return step;
    }
    return 0;
}

Grid Attempt::wanted(const Block& block) const
{
    const int layer = block.name.layer;
    if (block.name.content <= Content::Optimizer) {
        const Grid& gradients = reference.gradients[layer];
        return partLike(block, block.name.content == Content::Weights
                                   ? run.model.weights[layer] - signsOf(gradients)
                                   : gradients);
    }
    const Grid& whole =
        (block.name.content == Content::Errors ? reference.errors : reference.activations)[layer];
    // Between the layers of a pair, each GPU has only its own rows.
    return partOf(whole, opensPair(layer) ? Span{.end = whole.rows} : run.setup.sliceOf(block.gpu),
                  run.setup.samplesOf(run.setup.replicaOf(block.gpu), block.name.microBatch));
}

std::vector<Numbers> Attempt::chunkTerms(int layer, CardPlace before) const
{
    const int replicas = run.setup.dp;
    // By symmetry, GPU r's chunk c holds what GPU 0's chunk c − r does, shifted by r.
    std::vector<Numbers> terms(replicas, Numbers{0});
    bool passed = false;
    for (int index = 0; index < before.index; ++index) {
        const Card& card = cardAt({before.stage, index});
        if (card.layer != layer || card.subject().content != Content::Gradients)
            continue;
        if (!card.passesChunk())
            return {};
        passed = true;
        Numbers arriving = terms[(replicas - card.lag) % replicas];
        for (int& replica : arriving)
            replica = (replica + replicas - 1) % replicas;
        Numbers& own = terms[replicas - 1 - card.lag];
        if (card.kind == Card::Kind::AddChunk)
            arriving.insert(arriving.end(), own.begin(), own.end());
        std::ranges::sort(arriving);
        arriving.resize(std::min<std::size_t>(arriving.size(), 2 * terms.size()));
        own = std::move(arriving);
    }
    return passed ? terms : std::vector<Numbers>();
}

bool Attempt::diverges(const Block& weights, int row, int column) const
{
    const StepSetup& setup = run.setup;
    for (int replica = 0; replica < setup.dp; ++replica) {
        const Block& other =
            *run.replay.held(setup.rankOf(replica, setup.stageOf(weights.gpu), setup.shardOf(weights.gpu)),
                             weights.name, run.replay.lastStep());
        if (other.rows[row] && other.values.at(row, column) != weights.values.at(row, column))
            return true;
    }
    return false;
}

Attempt judge(const Program& program, const StepSetup& setup, const std::vector<Goal>& goals)
{
    Attempt first = attemptOn(program, setup, goals);
    StepSetup other = setup;
    for (int tried = 1; tried < seedsToPass && !first.failure; ++tried) {
        other.seed = seedAfter(other.seed);
        if (Attempt next = attemptOn(program, other, goals); next.failure)
            return next;
    }
    if (!first.failure)
        first.failure = overCapOf(first);
    return first;
}

} // namespace shardwise::sim
