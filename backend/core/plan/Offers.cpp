#include "core/plan/Offers.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

namespace shardwise {
namespace {

/// More GPUs free memory, so a count that costs a little more, or that recomputes, can be followed by one
/// that costs less.
constexpr double clearlyDearer = 1.1;

constexpr int mostBatchGrowth = 2;

int batchOf(const Quote& quote)
{
    return std::get<TrainingChoice>(quote.choice).costs.job().globalBatch;
}

struct Enquiry {
    const Frameworks& frameworks;
    const Model& model;
    const PlanInputs& inputs;
    const Rental& rental;

    /// No layout on fewer GPUs holds the model.
    [[nodiscard]] double fewestToHold(const GpuType& gpu) const
    {
        const Technique& technique = inputs.technique;
        // Without adapters, a weight, and Adam's two moments at 8 bits each.
        const Bytes trained = technique.offload == Offload::None ? 4 : 2;
        const Bytes each = technique.adapts() ? 0.5 : trained;
        return technique.offload == Offload::All ? 0 : each * model.parameters / gpu.visibleMemory;
    }

    /// The time of the whole run on one GPU at its peak rate, which no layout beats.
    [[nodiscard]] Seconds leastGpuTime(const GpuType& gpu) const
    {
        const Job job = inputs.costsFor(model, {.gpu = gpu, .gpus = 1}).job();
        const FlopsPerSecond peak = job.technique.precision == Precision::Fp8
                                        ? std::max(gpu.peakFlops, gpu.peakFp8Flops)
                                        : gpu.peakFlops;
        const TokenFlops token = tokenFlopsOf(model, job);
        return job.correction.value_or(Correction()).time * token.perParameter * token.multiplied
               * inputs.budgetFor(model.shape).tokens / peak;
    }

    [[nodiscard]] std::optional<Quote> quoteFor(const GpuType& gpu, int gpus, const Watcher& watcher) const
    {
        const Plan plan = planFor(frameworks, model, {.gpu = gpu, .gpus = gpus}, inputs, 1, watcher);
        if (!plan.ranking.surelyFits() || plan.unrunnable)
            return std::nullopt;
        const Seconds time =
            plan.costs.timeFor(inputs.budgetFor(model.shape).tokens, *plan.ranking.recommended);
        return Quote{TrainingChoice{plan.costs, *plan.ranking.recommended}, time, rental.allows(time)};
    }

    [[nodiscard]] OfferQuotes quotesFor(const Offer& offer, const Watcher& watcher) const
    {
        const auto most = static_cast<unsigned>(rental.mostGpus);
        const auto fewest =
            static_cast<unsigned>(std::ceil(std::clamp<double>(fewestToHold(offer.gpu), 1, most)));
        const Seconds least = leastGpuTime(offer.gpu);
        OfferQuotes found{offer};
        for (unsigned doubled = std::bit_ceil(fewest); doubled < 2 * most && watcher(0); doubled *= 2) {
            const auto gpus = static_cast<int>(std::min(doubled, most));
            if (!found.quotes.empty() && doubled < most && !rental.allows(least / gpus))
                continue;
            const std::optional<Quote> quote = quoteFor(offer.gpu, gpus, watcher);
            // Only a deadline is a reason for so many GPUs that the batch has to grow, which changes what is
            // learnt.
            if (quote && found.best() != nullptr && found.best()->inTime
                && batchOf(*quote) > mostBatchGrowth * batchOf(found.quotes.front()))
                break;
            if (quote)
                found.quotes.push_back(*quote);
            const Quote* best = found.best();
            if (best != nullptr && best->inTime
                && (!quote
                    || (quote->gpuHours() > clearlyDearer * best->gpuHours()
                        && std::get<TrainingChoice>(quote->choice).estimate.layout.recompute()
                               != Recompute::Full)))
                break;
        }
        return found;
    }
};

std::optional<Quote> servingQuoteFor(const ServingModel& onOne, int gpus, const Rental& rental)
{
    const ServingPlan plan = planServing(onOne.on({.gpu = onOne.hardware().gpu, .gpus = gpus}));
    if (!plan.servesAll())
        return std::nullopt;
    const Seconds time = servedTokens / plan.best()->speed.tokensPerSecond;
    return Quote{ServingChoice{plan.served, *plan.best()}, time, rental.allows(time),
                 rental.leastSpeed ? hour : time};
}

/// Copies make any count possible, so the first that is enough can lie between two doublings.
void addSmallest(OfferQuotes& found, const ServingModel& onOne, const Rental& rental,
                 const std::function<bool(const Quote&)>& isEnough)
{
    const auto first = std::ranges::find_if(found.quotes, isEnough);
    if (first == found.quotes.end())
        return;
    const int half = static_cast<int>(std::bit_floor<unsigned>(first->gpus() - 1));
    // Beyond one node, whole nodes are rented.
    const int node = first->hardware().interconnect.gpusPerNode;
    const int step = half < node ? 1 : node * divideRoundingUp(half, 8 * node);
    for (int gpus = half + step; gpus < first->gpus(); gpus += step) {
        if (const std::optional<Quote> quote = servingQuoteFor(onOne, gpus, rental);
            quote && isEnough(*quote)) {
            found.quotes.insert(first, *quote);
            return;
        }
    }
}

OfferQuotes servingQuotesFor(const ServingModel& onOne, const Offer& offer, const Rental& rental)
{
    // Beyond some count a server only gains idle copies.
    constexpr double leastGain = 1.02;
    OfferQuotes found{offer};
    for (int doubled = 1; doubled < 2 * rental.mostGpus; doubled *= 2) {
        const std::optional<Quote> quote = servingQuoteFor(onOne, std::min(doubled, rental.mostGpus), rental);
        if (!quote)
            continue;
        if (!found.quotes.empty()
            && (found.quotes.back().time < leastGain * quote->time
                || std::get<ServingChoice>(quote->choice).estimate.layout.dp > onOne.workload().users))
            break;
        found.quotes.push_back(*quote);
        if (found.best()->inTime && quote->gpuHours() > clearlyDearer * found.best()->gpuHours())
            break;
    }
    addSmallest(found, onOne, rental, [](const Quote&) { return true; });
    addSmallest(found, onOne, rental, &Quote::inTime);
    return found;
}

} // namespace

const Hardware& Quote::hardware() const
{
    const auto* training = std::get_if<TrainingChoice>(&choice);
    return training != nullptr ? training->costs.hardware()
                               : std::get<ServingChoice>(choice).served.hardware();
}

bool Quote::isTight() const
{
    return std::visit([](const auto& chosen) { return chosen.estimate.verdict != FitVerdict::Fits; }, choice);
}

const Quote* OfferQuotes::best() const
{
    const auto found = std::ranges::min_element(quotes, {}, [](const Quote& quote) {
        return std::pair(!quote.inTime, quote.inTime ? quote.gpuHours() : quote.time);
    });
    return found == quotes.end() ? nullptr : &*found;
}

bool Comparison::hasPrices() const
{
    return std::ranges::any_of(offers, [](const OfferQuotes& each) { return each.offer.price.has_value(); });
}

std::optional<double> Comparison::costOf(const Offer& offer, const Quote& quote) const
{
    if (!hasPrices())
        return quote.gpuHours();
    return offer.price.transform([&quote](double price) { return price * quote.gpuHours(); });
}

std::vector<int> Comparison::ranked() const
{
    std::vector<int> indexes;
    for (int index = 0; index < std::ssize(offers); ++index) {
        const Quote* best = offers[index].best();
        if (best != nullptr && best->inTime && costOf(offers[index].offer, *best))
            indexes.push_back(index);
    }
    std::ranges::stable_sort(
        indexes, {}, [this](int index) { return costOf(offers[index].offer, *offers[index].best()); });
    return indexes;
}

Comparison compareOffers(const Frameworks& frameworks, const Model& model, const PlanInputs& inputs,
                         const std::vector<Offer>& offers, const Rental& rental, const Watcher& watcher)
{
    const Enquiry enquiry{frameworks, model, inputs, rental};
    Comparison comparison{.rental = rental};
    for (const Offer& offer : offers) {
        const double done =
            static_cast<double>(comparison.offers.size()) / static_cast<double>(offers.size());
        comparison.offers.push_back(
            enquiry.quotesFor(offer, [&](double) { return !watcher || watcher(done); }));
    }
    return comparison;
}

Comparison compareServing(const Model& model, const Checkpoint& checkpoint, const Workload& workload,
                          const std::vector<Offer>& offers, Rental rental)
{
    rental.deadlineHours = rental.leastSpeed.transform(
        [&workload](double speed) { return servedTokens / (speed * workload.users * hour); });
    Comparison comparison{.rental = rental, .users = workload.users};
    for (const Offer& offer : offers)
        comparison.offers.push_back(
            servingQuotesFor({model, checkpoint, {.gpu = offer.gpu, .gpus = 1}, workload}, offer, rental));
    return comparison;
}

} // namespace shardwise
