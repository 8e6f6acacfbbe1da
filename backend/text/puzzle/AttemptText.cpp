#include "text/puzzle/AttemptText.h"

#include "core/simulate/Usage.h"
#include "text/Format.h"
#include "text/Sums.h"
#include "text/Tr.h"
#include "text/puzzle/CardText.h"

#include <cmath>
#include <ranges>

namespace shardwise::text {
namespace {

using sim::Attempt;
using sim::Content;
using sim::Failure;
using sim::Measure;

QString tensorName(sim::Name name, const sim::StepSetup& setup)
{
    const auto of = [&](const QString& pattern, int offset) {
        return pattern.arg(number(name.layer + offset));
    };
    if (name.content <= Content::Optimizer)
        return of(name.content == Content::Weights ? Tr::tr("the weights of layer %1")
                                                   : Tr::tr("the gradients of layer %1"),
                  1);
    const QString flowing =
        name.content == Content::Targets ? Tr::tr("the targets")
        : name.content == Content::Activations
            ? (name.layer == 0 ? Tr::tr("the samples") : of(Tr::tr("the activations of layer %1"), 0))
        : name.layer == setup.size.layers ? Tr::tr("the errors from the comparison")
                                          : of(Tr::tr("the errors from layer %1"), 1);
    return setup.microBatches > 1 ? Tr::tr("%1 for micro-batch %2").arg(flowing, number(name.microBatch + 1))
                                  : flowing;
}

/// "card 6 (Backward layer 1)".
QString culprit(const Attempt& attempt, sim::CardPlace place)
{
    return Tr::tr("%1 (%2)", "a card and its title")
        .arg(cardPlace(place, attempt.run.setup), cardTitle(attempt.cardAt(place), attempt.run.setup));
}

/// The card that took away what is now missing, if the GPU ever held all of it.
std::optional<sim::CardPlace> takerOf(const Attempt& attempt, const Failure& failure)
{
    const sim::Trace& trace = attempt.run.replay.trace();
    std::optional<sim::CardPlace> taker;
    for (const sim::Block& block : trace.blocks) {
        if (block.gpu == failure.gpu && block.name == failure.name && block.dropper != sim::never
            && block.size() == std::ssize(block.values.values))
            taker = placeOf(trace.events[block.dropper].operation);
    }
    return taker;
}

QString notHeldSentence(const Attempt& attempt, const Failure& failure, const QString& card)
{
    const sim::StepSetup& setup = attempt.run.setup;
    const QString needed = tensorName(failure.name, setup);
    if (const auto taker = takerOf(attempt, failure))
        return Tr::tr("The run stops at %1: it needs %2, which %3 freed.")
            .arg(card, needed, cardPlace(*taker, setup));
    return (failure.name.content <= Content::Optimizer
                ? Tr::tr("The run stops at %1: it needs %2, and each GPU holds only its own rows.")
                : Tr::tr("The run stops at %1: it needs %2, which no card has made yet."))
        .arg(card, needed);
}

QString hangSentence(const Attempt& attempt)
{
    QStringList waits;
    for (const sim::Stop& stop : attempt.stops)
        waits << Tr::tr("stage %1 waits at card %2 for %3")
                     .arg(number(stop.place.stage + 1), number(stop.place.index + 1),
                          tensorName(stop.name, attempt.run.setup));
    return (waits.size() == 1 ? Tr::tr("The job hangs: %1, which no stage ever sends.")
                              : Tr::tr("The job hangs: %1."))
        .arg(shortListOf(waits));
}

QString wrongInputSentence(const Attempt& attempt, const Failure& failure, const QString& card)
{
    const Content content = failure.name.content;
    return (content == Content::Weights
                ? Tr::tr("The result differs from one GPU's: %1 uses %2 after they were updated.")
            : content == Content::Gradients
                ? Tr::tr("The result differs from one GPU's: %1 uses %2, which are not the sum over the "
                         "whole batch.")
                : Tr::tr(
                      "The result differs from one GPU's: %1 uses %2, which are not what one GPU has there."))
        .arg(card, tensorName(failure.name, attempt.run.setup));
}

/// Empty unless chunks were passed round, and one of them is not the sum over all replicas.
QString chunkSentence(const Attempt& attempt, sim::CardPlace update, const QString& card)
{
    const std::vector<Numbers> chunks = attempt.chunkTerms(attempt.cardAt(update).layer, update);
    const auto isWhole = [&](const Numbers& terms) {
        return std::ranges::equal(terms, std::views::iota(0, attempt.run.setup.dp));
    };
    const auto wrong = std::ranges::find_if_not(chunks, isWhole);
    if (wrong == chunks.end())
        return {};
    return Tr::tr("At %1, GPU 0 has the whole sum for %2 of %3 chunks: its chunk %4 holds the gradients of "
                  "GPU(s) %5.",
                  nullptr, static_cast<int>(wrong->size()))
        .arg(card, integer(static_cast<int>(std::ranges::count_if(chunks, isWhole))),
             number(attempt.run.setup.dp), integer(static_cast<int>(wrong - chunks.begin())), listOf(*wrong));
}

QString overCapSentence(const Attempt& attempt, const Failure& failure, const QString& card)
{
    const bool ofState = failure.name.content == Content::Weights;
    const double limit = attempt.limitOn(ofState ? Measure::Memory : Measure::Activations).value_or(0);
    const Numbers held =
        ofState ? stateOver(attempt.run, failure.gpu) : activationsOver(attempt.run, failure.gpu);
    return (ofState ? Tr::tr("Memory passes the cap at %1: the GPU holds %2 numbers, and has room for %3.")
                    : Tr::tr("Memory passes the cap at %1: the GPU keeps %2 numbers of activations, and has "
                             "room for %3."))
        .arg(card, number(*std::ranges::find_if(held, [&](int count) { return count > limit; })),
             number(limit));
}

QString failureSentence(const Attempt& attempt, const Failure& failure)
{
    using enum Failure::Kind;
    const QString card = failure.place ? culprit(attempt, *failure.place) : Tr::tr("the start");
    const QString layer = number(failure.name.layer + 1);
    if (failure.kind == Diverged
        || (failure.kind == WrongInput && failure.name.content == Content::Gradients)) {
        if (const QString chunks = chunkSentence(attempt, failure.place.value(), card); !chunks.isEmpty())
            return chunks;
    }
    const QString tensor = tensorName(failure.name, attempt.run.setup);
    switch (failure.kind) {
    case NotHeld: return notHeldSentence(attempt, failure, card);
    case Hang: return hangSentence(attempt);
    case Overflow:
        return Tr::tr("The run stops at %1: %2 have been added up so often that they overflow.")
            .arg(card, tensor);
    case EndsWithout:
        return Tr::tr("The next step could not start: %1 frees rows of layer %2 that this step began with.")
            .arg(card, layer);
    case EndsWith:
        return Tr::
            tr("The step ends with borrowed weights: %1 gathers layer %2, and no card frees it afterwards.")
                .arg(card, layer);
    case Unsummed:
        return Tr::
            tr("The result differs from one GPU's: %1 uses %2, of which each GPU has only a part of the sum.")
                .arg(card, tensor);
    case Diverged:
        return (attempt.run.setup.zero == ZeroStage::None
                    ? Tr::tr("Layer %1 now differs between the GPUs: at %2, each updated it from different "
                             "gradients.")
                    : Tr::tr("Layer %1 now differs between the GPUs: at %2, each updated only its own rows, "
                             "and its other rows stayed old."))
            .arg(layer, card);
    case WrongInput: return wrongInputSentence(attempt, failure, card);
    case NoGradients:
        return Tr::tr("Layer %1 learns nothing: %2 comes before any backward pass through it.")
            .arg(layer, card);
    case SummedTwice:
        return Tr::tr("The GPUs agree, but not with one GPU: %1 adds up %2, which were already a sum.")
            .arg(card, tensor);
    case NeverUpdated: return Tr::tr("Layer %1 learns nothing: no card updates it.").arg(layer);
    case UpdatedTwice:
        return Tr::tr("The result differs from one GPU's: %1 updates layer %2 a second time.")
            .arg(card, layer);
    case OverCap: break;
    }
    return overCapSentence(attempt, failure, card);
}

QString amountOf(const Attempt& attempt, Measure measure)
{
    return number(std::round(100 * attempt.measured(measure)) / 100);
}

/// Names the cards before which a stage stands idle. Waits spread back along a pipeline, so it takes the last
/// stage that has any.
QString lateSentence(const Attempt& attempt, double limit)
{
    const sim::Replay& replay = attempt.run.replay;
    const int stages = attempt.run.setup.pp;
    std::vector<sim::Ticks> freeFrom(stages, -1);
    std::vector<Numbers> waiters(stages);
    for (int index = 1; index <= replay.lastStep(); ++index) {
        const sim::Step& step = replay.step(index);
        if (step.operation.action > sim::Action::Update)
            continue;
        if (const sim::Ticks since = std::exchange(freeFrom[step.operation.stage], step.end);
            since >= 0 && step.start > since)
            waiters[step.operation.stage].push_back(step.operation.card + 1);
    }
    const QString time = amountOf(attempt, Measure::Time);
    for (int stage = stages - 1; stage >= 0; --stage) {
        if (const Numbers& cards = waiters[stage]; !cards.empty())
            return Tr::tr(
                       "The result is right, but it takes %1 and the goal is %2: %3 waits before card(s) %4.",
                       nullptr, static_cast<int>(cards.size()))
                .arg(time, number(limit), stages > 1 ? Tr::tr("stage %1").arg(stage + 1) : Tr::tr("each GPU"),
                     shortListOf(integers(cards)));
    }
    return Tr::tr("The result is right, but it takes %1 and the goal is %2.").arg(time, number(limit));
}

QString goalName(sim::Goal goal)
{
    return (goal.measure == Measure::Time          ? Tr::tr("Time at most %1")
            : goal.measure == Measure::Memory      ? Tr::tr("Memory at most %1 numbers")
            : goal.measure == Measure::Activations ? Tr::tr("Activations at most %1 numbers")
                                                   : Tr::tr("Traffic at most %1 numbers"))
        .arg(number(goal.limit));
}

} // namespace

QString attemptVerdict(const Attempt& attempt)
{
    if (attempt.failure)
        return failureSentence(attempt, *attempt.failure);
    for (const sim::Goal goal : attempt.goals) {
        if (!attempt.meets(goal))
            return goal.measure == Measure::Time
                       ? lateSentence(attempt, goal.limit)
                       : Tr::tr("The result is right, but a GPU sends %1 numbers and the goal is %2.")
                             .arg(amountOf(attempt, goal.measure), number(goal.limit));
    }
    return attempt.goals.empty()
               ? Tr::tr("It works: the new weights and the optimizer state equal one GPU's.")
               : Tr::tr("It works: the result equals one GPU's, and every limit is kept.");
}

QString goalSentence(const std::vector<sim::Goal>& goals)
{
    QStringList names{Tr::tr("Equals one GPU")};
    std::ranges::transform(goals, std::back_inserter(names), goalName);
    return Tr::tr("Goals: %1.").arg(names.join(u"; "));
}

QList<GoalLine> goalLines(const Attempt& attempt)
{
    const bool right = attempt.equalsOneGpu();
    const bool hangs = attempt.failure && attempt.failure->kind == Failure::Kind::Hang;
    QList<GoalLine> lines{{Tr::tr("Equals one GPU"),
                           right                ? Tr::tr("Yes")
                           : hangs              ? Tr::tr("It hangs")
                           : attempt.finished() ? Tr::tr("It differs")
                                                : Tr::tr("It stops"),
                           right}};
    for (const sim::Goal goal : attempt.goals)
        lines << GoalLine{goalName(goal),
                          attempt.finished() ? amountOf(attempt, goal.measure) : Tr::tr("Unknown"),
                          attempt.meets(goal)};
    return lines;
}

QString flowHoldings(const sim::StepRun& run, int gpu, int step)
{
    QStringList names;
    for (const sim::Block* block : run.replay.holdings(gpu, step)) {
        if (block->name.content == Content::Activations || block->name.content == Content::Errors)
            names << tensorName(block->name, run.setup);
    }
    return names.isEmpty() ? Tr::tr("GPU %1 holds no activations or errors.").arg(number(gpu))
                           : Tr::tr("GPU %1 holds %2.").arg(number(gpu), shortListOf(names));
}

} // namespace shardwise::text
