#include "text/plan/OffersText.h"

#include "core/cost/Accuracy.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/Notes.h"
#include "text/Tr.h"
#include "text/plan/LayoutText.h"

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

QString whatItTakes(const Comparison& comparison, const Offer& offer, const Quote& quote)
{
    return Tr::tr("%1 would take %2, for %3.")
        .arg(quoteName(quote), longDuration(quote.time), costWords(comparison, offer, quote));
}

QString closestOf(const Comparison& comparison)
{
    const Quote* quickest = nullptr;
    for (const OfferQuotes& each : comparison.offers) {
        if (const Quote* best = each.best(); best != nullptr && comparison.costOf(each.offer, *best)
                                             && (quickest == nullptr || best->time < quickest->time))
            quickest = best;
    }
    return quickest != nullptr ? Tr::tr("The quickest is %1, which takes %2.")
                                     .arg(quoteName(*quickest), longDuration(quickest->time))
                               : Tr::tr("Allow more GPUs, or make the job smaller.");
}

} // namespace

QString quoteName(const Quote& quote)
{
    return u"%1 × %2"_s.arg(number(quote.gpus()), excerpt(quote.costs.hardware().gpu.name));
}

QString costWords(const Comparison& comparison, const Offer& offer, const Quote& quote)
{
    return offer.price ? Tr::tr("a cost of %1").arg(money(*comparison.costOf(offer, quote)))
                       : Tr::tr("%1 GPU-hours").arg(roundNumber(quote.gpuHours()));
}

QString quoteRemarks(const Quote& quote)
{
    const std::optional<Framework> framework = quote.costs.job().framework;
    return applicable({{true, layoutName(quote.estimate.layout)},
                       {framework.has_value(), framework ? frameworkName(*framework) : QString()},
                       {quote.estimate.tight(), Tr::tr("a tight fit")},
                       {!quote.inTime, Tr::tr("too late")}})
        .join(u", ");
}

QString comparisonHeadline(const Comparison& comparison)
{
    const std::vector<int> ranked = comparison.ranked();
    const bool timed = comparison.rental.deadlineHours.has_value();
    if (ranked.empty())
        return (timed ? Tr::tr("No type both has room and is in time on up to %1")
                      : Tr::tr("No type has room on up to %1"))
            .arg(gpuCount(comparison.rental.mostGpus));
    return (!comparison.hasPrices() ? Tr::tr("The fewest GPU-hours are those of %1")
            : timed                 ? Tr::tr("The cheapest that is in time is %1")
                                    : Tr::tr("The cheapest is %1"))
        .arg(quoteName(*comparison.offers[ranked.front()].best()));
}

QString comparisonOutcome(const Comparison& comparison)
{
    const std::vector<int> ranked = comparison.ranked();
    if (ranked.empty())
        return {};
    const OfferQuotes& chosen = comparison.offers[ranked.front()];
    const Quote& pick = *chosen.best();
    const Seconds slowEnd = pick.time / (1 - likelySpread(pick.costs, pick.estimate.layout));
    return paragraph(
        {Tr::tr("It takes about %1, for %2.")
             .arg(longDuration(pick.time), costWords(comparison, chosen.offer, pick)),
         (comparison.rental.allows(slowEnd)
              ? Tr::tr("At the slow end of the likely range it takes %1.")
              : Tr::tr("At the slow end of the likely range it takes %1, and misses the deadline."))
             .arg(longDuration(slowEnd))});
}

QString comparisonReasons(const Comparison& comparison)
{
    const std::vector<int> ranked = comparison.ranked();
    if (ranked.empty())
        return closestOf(comparison);
    const auto& [offer, quotes] = comparison.offers[ranked.front()];
    const std::ptrdiff_t place = comparison.offers[ranked.front()].best() - quotes.data();
    QStringList sentences;
    if (place > 0)
        sentences << whatItTakes(comparison, offer, quotes[place - 1]);
    else if (quotes.front().gpus() > 1)
        sentences << Tr::tr("Half as many have no room.");
    if (place + 1 < std::ssize(quotes))
        sentences << whatItTakes(comparison, offer, quotes[place + 1]);
    if (ranked.size() > 1) {
        const OfferQuotes& next = comparison.offers[ranked[1]];
        sentences
            << Tr::tr("Next of the other types: %1").arg(whatItTakes(comparison, next.offer, *next.best()));
    }
    return paragraph(sentences);
}

} // namespace shardwise::text
