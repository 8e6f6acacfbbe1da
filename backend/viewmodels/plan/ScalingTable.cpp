#include "viewmodels/plan/ScalingTable.h"

#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/LayoutText.h"

namespace shardwise {

ScalingTable scalingTableOf(const std::vector<ScalingPoint>& scaling, int givenGpus, const Budget& budget)
{
    std::vector<ScalingPoint> fitting = scaling;
    std::erase_if(fitting, [](const ScalingPoint& point) { return !point.best; });
    if (fitting.empty())
        return {.description =
                    scaling.empty() ? QString() : Tr::tr("Nothing fits on any of these GPU counts.")};

    const auto timeOf = [&](const ScalingPoint& point) { return budget.tokens / point.tokensPerSecond; };
    const auto gpuHoursOf = [&](const ScalingPoint& point) { return timeOf(point) / hour * point.gpus; };
    const Seconds longest = timeOf(std::ranges::max(fitting, {}, timeOf));
    const auto [cheapest, dearest] = std::ranges::minmax(fitting, {}, gpuHoursOf);
    const bool fewerCostMore = gpuHoursOf(fitting.front()) > 1.02 * gpuHoursOf(cheapest);

    ScalingTable table{
        .costTitle = budget.price ? Tr::tr("Cost") : Tr::tr("GPU-hours"),
        .description = text::paragraph(
            {Tr::tr("Each count runs the same batch in its own recommended layout."),
             (fewerCostMore
                  ? Tr::tr("The run costs least on %1: on fewer, less memory forces a slower layout.")
                  : Tr::tr("The run costs least on %1."))
                 .arg(text::gpuCount(cheapest.gpus))})};
    for (const ScalingPoint& point : scaling) {
        ScalingRow row{.gpus = text::number(point.gpus),
                       .given = point.gpus == givenGpus,
                       .time = Tr::tr("does not fit"),
                       .speech = Tr::tr("%1: no layout fits.").arg(text::gpuCount(point.gpus))};
        if (point.best) {
            row.time = text::longDuration(timeOf(point));
            row.timeShare = timeOf(point) / longest;
            row.cost = budget.price ? text::money(*budget.costOf(timeOf(point), point.gpus))
                                    : text::roundNumber(gpuHoursOf(point));
            row.costShare = gpuHoursOf(point) / gpuHoursOf(dearest);
            row.speech = Tr::tr("%1: %2 with %3. %4: %5.")
                             .arg(text::gpuCount(point.gpus), row.time,
                                  text::spokenLayout(point.best->layout), table.costTitle, row.cost);
        }
        table.rows << row;
    }
    return table;
}

} // namespace shardwise
