#include "viewmodels/serve/ServingLooks.h"

#include "io/serve/ServeText.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"

namespace shardwise {
namespace {

/// From one user on each copy, doubling until no more can run.
std::vector<ServingSpeed> speedsAsUsersJoin(const ServingModel& served, const ServingEstimate& estimate)
{
    const double most = std::min(estimate.usersHeld, 1.0 * estimate.mostRequests * estimate.layout.dp);
    std::vector<double> users;
    for (int each = 1; 1.0 * each * estimate.layout.dp < most; each *= 2)
        users.push_back(1.0 * each * estimate.layout.dp);
    users.push_back(std::max(1.0, most));
    return served.speedsOf(estimate, users);
}

} // namespace

QList<Segment> axesOf(const ServingLayout& layout)
{
    const QList<Segment> axes = axesAboveOne(
        {{Hue::Tp, layout.tp}, {Hue::Pp, layout.pp}, {Hue::Dp, layout.dp}, {Hue::Ep, layout.ep}});
    return axes.isEmpty() ? QList{Segment{.label = io::servingLayoutName(layout)}} : axes;
}

LayoutDetail detailOf(const ServingMemory& memory, Bytes cache)
{
    const Bytes need = memory.weights + memory.working + cache;
    const Bytes full = std::max(need, memory.usable);
    const auto part = [full](Hue::Meaning hue, const QString& label, Bytes bytes) {
        return Segment{
            .hue = hue, .label = label, .amount = text::gibibytesInDetail(bytes), .share = bytes / full};
    };
    return {.fits = need <= memory.usable,
            .fullest = {.total = text::gibibytes(need),
                        .share = need / full,
                        .parts = {part(Hue::Weights, Tr::tr("Weights"), memory.weights),
                                  part(Hue::Compute, Tr::tr("Engine"), memory.working),
                                  part(Hue::Activations, Tr::tr("KV cache"), cache)}},

            .spare = need <= memory.usable ? text::gibibytes(memory.usable - need) : QString(),
            .capacity = text::gibibytes(memory.usable),
            .capacityShare = memory.usable / full};
}

LayoutDetail detailOf(const ServingModel& served, const ServingEstimate& estimate)
{
    const ServingMemory& memory = estimate.memory;
    const Bytes used =
        std::min(memory.cache(), memory.perRequest * estimate.speed.users / estimate.layout.dp);
    LayoutDetail detail = detailOf(memory, std::max(memory.toStart, used));
    detail.name = io::servingLayoutName(estimate.layout);
    detail.axes = axesOf(estimate.layout);
    detail.verdict = text::verdictName(estimate.verdict);
    detail.fits = estimate.starts();
    detail.tight = estimate.starts() && estimate.verdict != FitVerdict::Fits;
    detail.memory = io::cacheSentence(served, estimate);
    return detail;
}

Plot joiningPlot(const ServingPlan& plan, const ServingEstimate& open)
{
    constexpr size_t mostCurves = 3;
    if (!open.starts())
        return {};
    std::vector<const ServingEstimate*> shown{&open};
    for (const ServingEstimate& each : plan.layouts) {
        const auto sameTp = [&each](const ServingEstimate* other) {
            return other->layout.tp == each.layout.tp;
        };
        if (each.surelyStarts() && shown.size() < mostCurves && std::ranges::none_of(shown, sameTp))
            shown.push_back(&each);
    }
    std::vector<std::vector<ServingSpeed>> curves;
    double mostInAll = open.speed.tokensPerSecond;
    double mostForEach = 1 / open.speed.perToken;
    for (const ServingEstimate* each : shown) {
        for (const ServingSpeed& speed : curves.emplace_back(speedsAsUsersJoin(plan.served, *each))) {
            mostInAll = std::max(mostInAll, speed.tokensPerSecond);
            mostForEach = std::max(mostForEach, 1 / speed.perToken);
        }
    }
    const PlotAxis inAll(0, mostInAll, 5);
    const PlotAxis forEach(0, 1.1 * mostForEach, 5);
    const auto pointOf = [&](const ServingSpeed& speed, const QString& label) {
        return PlotPoint{
            .x = inAll.shareOf(speed.tokensPerSecond),
            .y = forEach.shareOf(1 / speed.perToken),
            .speech =
                Tr::tr("%1: %2 each, %3 in all")
                    .arg(speed.running < speed.users ? Tr::tr("With a queue") : io::userCount(speed.users),
                         text::roughNumber(1 / speed.perToken), text::roundNumber(speed.tokensPerSecond)),
            .label = label};
    };
    Plot plot{.xTicks = inAll.ticks(text::number),
              .yTicks = forEach.ticks(text::number),
              .reference = {pointOf(open.speed, {})},
              .description = Tr::tr("As users join, the tokens a second rise in all and fall for each. A "
                                    "curve ends where no more users can run.")};
    for (size_t index = 0; index < shown.size(); ++index) {
        Curve& curve = plot.curves.emplace_back();
        for (const ServingSpeed& speed : curves[index])
            curve.points << pointOf(speed, io::servingLayoutName(shown[index]->layout));
    }
    plot.points = plot.curves.first().points;
    return plot;
}

} // namespace shardwise
