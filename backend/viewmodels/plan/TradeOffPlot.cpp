#include "viewmodels/plan/TradeOffPlot.h"

#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"

namespace shardwise {
namespace {

/// The layouts to plot: up to 1.5 times the recommended step time, and 1.5 times the GPU's capacity.
std::vector<Estimate> shownOf(const PlanResult& result)
{
    const Ranking& ranking = result.ranking;
    const Estimate& anchor = *ranking.answer();
    // A point's index must match its row in the list, so keep every layout up to the recommended one.
    const int mostOfAKind = std::max(80, ranking.placeOf(anchor.layout).value_or(0) + 1);
    const Bytes largest = 1.5 * std::max(result.costs.capacity(), anchor.memory.need());
    std::vector<Estimate> shown;
    const auto addIfNear = [&](const Estimate& estimate, int most) {
        if (std::ssize(shown) < most && estimate.step.total() <= 1.5 * anchor.step.total()
            && estimate.memory.need() <= largest)
            shown.push_back(estimate);
    };
    for (const Contender& contender : ranking.contenders)
        addIfNear(contender.estimate, mostOfAKind);
    if (shown.empty())
        shown.push_back(anchor);
    for (const Estimate& estimate : ranking.tooLarge)
        addIfNear(estimate, 2 * mostOfAKind);
    return shown;
}

} // namespace

Plot tradeOffPlot(const PlanResult& result)
{
    if (result.fault)
        return {};
    const std::vector<Estimate> shown = shownOf(result);
    const Bytes capacity = result.costs.capacity();
    const auto stepOf = [](const Estimate& each) { return each.step.total(); };
    const auto needOf = [](const Estimate& each) { return each.memory.need(); };
    const auto [fastest, slowest] = std::ranges::minmax(shown, {}, stepOf);
    const Bytes largest = std::max(1.45 * capacity, needOf(std::ranges::max(shown, {}, needOf)));
    const PlotAxis memory(0, largest / gibibyte, 7);
    const PlotAxis time(0.95 * stepOf(fastest), 1.03 * stepOf(slowest), 5);

    const QString limit = Tr::tr("Capacity %1").arg(text::memory(capacity));
    const auto fitting = static_cast<int>(std::ranges::count_if(shown, &Estimate::fits));
    Plot plot{.xTicks = memory.ticks(text::roundNumber),
              .yTicks = time.ticks(text::duration),
              .reference = {PlotPoint{.x = memory.shareOf(capacity / gibibyte), .speech = limit}},
              .description =
                  Tr::tr("%1. Of the layouts nearest the best, %2 fit and %3 are too large. Their steps "
                         "take from %4 to %5.")
                      .arg(limit, text::number(fitting),
                           text::number(static_cast<double>(shown.size()) - fitting),
                           text::duration(stepOf(fastest)), text::duration(stepOf(slowest)))};
    for (const Estimate& estimate : shown) {
        plot.points << PlotPoint{.x = memory.shareOf(needOf(estimate) / gibibyte),
                                 .y = time.shareOf(stepOf(estimate)),
                                 .fits = estimate.fits(),
                                 .speech = text::spokenEstimate(estimate)};
    }
    return plot;
}

} // namespace shardwise
