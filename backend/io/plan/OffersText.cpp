#include "io/plan/OffersText.h"

#include "core/cost/Accuracy.h"
#include "io/serve/ServeText.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/Notes.h"
#include "text/Tr.h"
#include "text/plan/AccuracyText.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QString closestOf(const Comparison& comparison)
{
    const Quote* quickest = nullptr;
    for (const OfferQuotes& each : comparison.offers) {
        if (const Quote* best = each.best(); best != nullptr && comparison.costOf(each.offer, *best)
                                             && (quickest == nullptr || best->time < quickest->time))
            quickest = best;
    }
    return quickest != nullptr
               ? Tr::tr("The quickest is %1, with %2.").arg(quoteName(*quickest), paceWords(*quickest))
               : Tr::tr("Allow more GPUs, or make the job smaller.");
}

/// Rounded down, so that a speed just short of the least does not seem to reach it.
QString speedOfEach(const ServingChoice& server)
{
    return text::roundNumber(
        std::floor(10 * server.estimate.speed.tokensPerSecond / server.estimate.speed.users) / 10);
}

QString billOf(const Offer& offer, const Quote& server)
{
    const double gpuHours = server.gpus() * server.time / hour;
    return offer.price
               ? Tr::tr(
                     "It costs %1 an hour. That is %2 for a million tokens, if all the users keep it busy.")
                     .arg(text::money(*offer.price * server.gpus()), text::money(*offer.price * gpuHours))
               : Tr::tr("A million tokens take %1 GPU-hours, if all the users keep it busy.")
                     .arg(text::roundNumber(gpuHours));
}

} // namespace

QString quoteName(const Quote& quote)
{
    return u"%1 × %2"_s.arg(text::number(quote.gpus()), text::excerpt(quote.hardware().gpu.name));
}

QString paceWords(const Quote& quote)
{
    const auto* serving = std::get_if<ServingChoice>(&quote.choice);
    return serving != nullptr ? Tr::tr("%1 tokens/s each").arg(speedOfEach(*serving))
                              : text::longDuration(quote.time);
}

QString paceAmount(const Quote& quote)
{
    const auto* serving = std::get_if<ServingChoice>(&quote.choice);
    return serving != nullptr ? Tr::tr("%1/s").arg(speedOfEach(*serving)) : paceWords(quote);
}

QString costWords(const Comparison& comparison, const Offer& offer, const Quote& quote)
{
    if (comparison.billsByHour())
        return offer.price ? Tr::tr("%1 an hour").arg(text::money(*comparison.costOf(offer, quote)))
                           : text::gpuCount(quote.gpus());
    return offer.price ? Tr::tr("a cost of %1").arg(text::money(*comparison.costOf(offer, quote)))
                       : Tr::tr("%1 GPU-hours").arg(text::roundNumber(quote.gpuHours()));
}

QString costHeading(const Comparison& comparison)
{
    if (comparison.billsByHour())
        return comparison.hasPrices() ? Tr::tr("Per hour") : Tr::tr("GPUs");
    return comparison.hasPrices() ? Tr::tr("Cost") : Tr::tr("GPU-hours");
}

QString costAmount(const Comparison& comparison, double cost)
{
    return comparison.billsByHour() && !comparison.hasPrices() ? text::number(cost) : text::money(cost);
}

QString quoteSentence(const Comparison& comparison, const Offer& offer, const Quote& quote)
{
    if (comparison.billsByHour() && !offer.price)
        return Tr::tr("%1: %2.").arg(quoteName(quote), paceWords(quote));
    return Tr::tr("%1: %2, for %3.")
        .arg(quoteName(quote), paceWords(quote), costWords(comparison, offer, quote));
}

QString quoteRemarks(const Quote& quote)
{
    QStringList remarks;
    if (const auto* training = std::get_if<TrainingChoice>(&quote.choice)) {
        remarks << text::layoutName(training->estimate.layout);
        if (const std::optional<Framework> framework = training->costs.job().framework)
            remarks << text::frameworkName(*framework);
    } else {
        remarks << servingLayoutName(std::get<ServingChoice>(quote.choice).estimate.layout);
    }
    return (remarks
            + text::applicable(
                {{quote.isTight(), Tr::tr("a tight fit")}, {!quote.inTime, Tr::tr("too slow")}}))
        .join(u", ");
}

QString quoteChecked(const Quote& quote)
{
    if (const auto* serving = std::get_if<ServingChoice>(&quote.choice))
        return text::paragraph(servingWarnings(serving->served)
                               << servingChecked(serving->served, serving->estimate.layout));
    const auto& [costs, estimate] = std::get<TrainingChoice>(quote.choice);
    return text::paragraph({text::checkedSentence(costs), text::unvalidatedSentence(costs, estimate.layout)});
}

QString comparisonHeadline(const Comparison& comparison)
{
    const std::vector<int> ranked = comparison.ranked();
    const bool timed = comparison.rental.deadlineHours.has_value();
    if (ranked.empty())
        return (timed ? Tr::tr("No type both has room and is quick enough on up to %1")
                      : Tr::tr("No type has room on up to %1"))
            .arg(text::gpuCount(comparison.rental.mostGpus));
    return (!comparison.hasPrices()
                ? (comparison.billsByHour() ? Tr::tr("The fewest GPUs that are quick enough are %1")
                                            : Tr::tr("The fewest GPU-hours are those of %1"))
            : timed ? Tr::tr("The cheapest that is quick enough is %1")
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
    const QString cost = costWords(comparison, chosen.offer, pick);
    if (const auto* serving = std::get_if<ServingChoice>(&pick.choice))
        return text::paragraph(
            {billOf(chosen.offer, pick),
             Tr::tr("The cache holds %1 at once.").arg(userCount(serving->estimate.usersHeld))});

    const auto& [costs, estimate] = std::get<TrainingChoice>(pick.choice);
    const Seconds slowEnd = pick.time / (1 - likelySpread(costs, estimate.layout));
    const std::optional<Framework> framework = costs.job().framework;
    return text::paragraph(
        {Tr::tr("It takes about %1, for %2.").arg(text::longDuration(pick.time), cost),
         (comparison.rental.allows(slowEnd)
              ? Tr::tr("At the slow end of the likely range it takes %1.")
              : Tr::tr("At the slow end of the likely range it takes %1, and misses the deadline."))
             .arg(text::longDuration(slowEnd)),
         Tr::tr("That is in %1, with %2 in a step.")
             .arg(framework ? text::frameworkName(*framework) : Tr::tr("Textbook"),
                  text::jobName(costs.job()))});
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
        sentences << Tr::tr("With fewer, %1").arg(quoteSentence(comparison, offer, quotes[place - 1]));
    else if (quotes.front().gpus() > 1)
        sentences << (comparison.users ? Tr::tr("Fewer do not hold all the users.")
                                       : Tr::tr("Half as many have no room."));
    if (place + 1 < std::ssize(quotes))
        sentences << Tr::tr("With more, %1").arg(quoteSentence(comparison, offer, quotes[place + 1]));
    if (ranked.size() > 1) {
        const OfferQuotes& next = comparison.offers[ranked[1]];
        sentences << Tr::tr("The next type is %1").arg(quoteSentence(comparison, next.offer, *next.best()));
    }
    return text::paragraph(sentences);
}

} // namespace shardwise::io
