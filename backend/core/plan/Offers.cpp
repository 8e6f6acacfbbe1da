#include "core/plan/Offers.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace shardwise {
namespace {

/// More GPUs free memory, so a count that costs a little more, or that recomputes, can be followed by one
/// that costs less.
constexpr double clearlyDearer = 1.1;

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
               * inputs.budget().tokens / peak;
    }

    [[nodiscard]] std::optional<Quote> quoteFor(const GpuType& gpu, int gpus, const Watcher& watcher) const
    {
        const Plan plan = planFor(frameworks, model, {.gpu = gpu, .gpus = gpus}, inputs, 1, watcher);
        if (!plan.ranking.surelyFits() || plan.unrunnable)
            return std::nullopt;
        const Seconds time = plan.costs.timeFor(inputs.budget().tokens, *plan.ranking.recommended);
        return Quote{plan.costs, *plan.ranking.recommended, time, rental.allows(time)};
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
            if (quote)
                found.quotes.push_back(*quote);
            const Quote* best = found.best();
            if (best != nullptr && best->inTime
                && (!quote
                    || (quote->gpuHours() > clearlyDearer * best->gpuHours()
                        && quote->estimate.layout.recompute() != Recompute::Full)))
                break;
        }
        return found;
    }
};

} // namespace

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

} // namespace shardwise
