#include "viewmodels/compare/CostPlot.h"

#include "io/plan/OffersText.h"
#include "text/Format.h"
#include "text/Tr.h"

namespace shardwise {
namespace {

struct Spread {
    double least = std::numeric_limits<double>::infinity();
    double most = 0;

    void add(double value)
    {
        std::tie(least, most) = std::pair(std::min(least, value), std::max(most, value));
    }
    /// Both axes are logarithmic, since each doubling of the GPUs about halves the time.
    [[nodiscard]] double shareOf(double value) const
    {
        return std::log(value / least) / std::log(most / least);
    }
};

QList<Tick> roundTicks(const Spread& values)
{
    const double ratio = values.most / values.least;
    const QList<double> digits = ratio > 100 ? QList{1.0}
                                 : ratio > 6 ? QList{1.0, 2.0, 5.0}
                                             : QList{1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0};
    QList<Tick> ticks;
    for (auto power = static_cast<int>(std::floor(std::log10(values.least)));
         power <= std::log10(values.most); ++power) {
        for (const double digit : digits) {
            if (const double value = digit * std::pow(10, power);
                value >= values.least && value <= values.most)
                ticks << Tick{.label = text::roundNumber(value), .share = values.shareOf(value)};
        }
    }
    return ticks;
}

/// A server's time for its tokens, labelled with the speed of each user. That falls to the right.
QList<Tick> speedTicks(const Spread& times, int users)
{
    QList<Tick> ticks = roundTicks({servedTokens / users / times.most, servedTokens / users / times.least});
    for (Tick& tick : ticks)
        tick = {.label = Tr::tr("%1/s").arg(tick.label), .share = 1 - tick.share};
    return ticks;
}

QList<Tick> timeTicks(const Spread& times)
{
    constexpr double leastGap = 0.17;
    QList<Tick> ticks;
    for (const Seconds round :
         {2.0,      10.0,     30.0,     120.0,     300.0,     900.0,      hour / 2,  hour,
          2 * hour, 4 * hour, 8 * hour, 16 * hour, 30 * hour, 2 * day,    4 * day,   7 * day,
          14 * day, 30 * day, 60 * day, 120 * day, 365 * day, 1000 * day, 3000 * day}) {
        if (round >= times.least && round <= times.most
            && (ticks.isEmpty() || times.shareOf(round) - ticks.last().share > leastGap))

            ticks << Tick{.label = text::longDuration(round), .share = times.shareOf(round)};
    }
    return ticks;
}

} // namespace

Plot costPlot(const Comparison& comparison)
{
    std::vector<const OfferQuotes*> shown;
    Spread times;
    Spread costs;
    for (const OfferQuotes& each : comparison.offers) {
        if (each.quotes.empty() || !comparison.costOf(each.offer, each.quotes.front()))
            continue;
        shown.push_back(&each);
        for (const Quote& quote : each.quotes) {
            times.add(quote.time);
            costs.add(*comparison.costOf(each.offer, quote));
        }
    }
    if (shown.empty())
        return {};
    std::ranges::stable_sort(shown, {}, [&](const OfferQuotes* each) {
        return std::pair(!each->best()->inTime, comparison.costOf(each->offer, *each->best()));
    });

    const std::optional<double> deadline = comparison.rental.deadlineHours;
    if (deadline)
        times.add(*deadline * hour);

    times = {times.least / 1.5, times.most * 1.5};
    costs = {costs.least / 1.2, costs.most * 1.1};
    Plot plot{
        .xTicks = comparison.users ? speedTicks(times, *comparison.users) : timeTicks(times),
        .yTicks = roundTicks(costs),
        .description = Tr::tr(
            "Each type has a curve, on which each step to the left has more GPUs. Lower left is better.")};
    for (const OfferQuotes* each : shown) {
        Curve curve;
        for (const Quote& quote : each->quotes) {
            curve.points << PlotPoint{.x = times.shareOf(quote.time),
                                      .y = costs.shareOf(*comparison.costOf(each->offer, quote)),
                                      .fits = quote.inTime,
                                      .speech = io::quoteSentence(comparison, each->offer, quote),
                                      .label = io::quoteName(quote)};
            if (&quote == each->best())
                plot.points << curve.points.last();
        }
        plot.curves << curve;
    }
    if (deadline)
        plot.reference = {
            {.x = times.shareOf(*deadline * hour),
             .speech = comparison.users ? Tr::tr("Your least speed") : Tr::tr("Your deadline")}};
    return plot;
}

} // namespace shardwise
