#include "core/plan/Search.h"

#include "core/plan/LayoutSpace.h"
#include "core/plan/Validity.h"

#include <utility>

namespace shardwise {
namespace {

struct Miss {
    Layout layout;
    Seconds step = 0;
    Bytes need = 0;
};

/// Of two that take as long, the leaner.
bool isFaster(const Estimate& one, const Estimate& other)
{
    const Seconds lead = other.step.total() - one.step.total();
    return lead > 0 || (lead == 0 && one.memory.need() < other.memory.need());
}

void keepFaster(std::optional<Estimate>& best, const Estimate& estimate)
{
    if (!best || isFaster(estimate, *best))
        best = estimate;
}

void keepFastest(std::vector<Estimate>& fastest, int keep)
{
    std::ranges::stable_sort(fastest, isFaster);
    fastest.resize(std::min<std::size_t>(fastest.size(), keep));
}

bool areTwins(const Layout& one, const Layout& other)
{
    return Pins().aroundTwinsOf(one.degrees()) == Pins().aroundTwinsOf(other.degrees());
}

} // namespace

std::optional<int> Ranking::placeOf(const Layout& layout) const
{
    const auto found = std::ranges::find_if(
        contenders, [&](const Contender& contender) { return areTwins(contender.estimate.layout, layout); });
    return found == contenders.end() ? std::nullopt
                                     : std::optional(static_cast<int>(found - contenders.begin()));
}

Ranking search(const CostModel& costs, const Pins& pins, int keep, const Watcher& watcher)
{
    Ranking ranking;
    std::optional<Estimate> slowestKept;
    const auto consider = [&](const Estimate& estimate) {
        if (slowestKept && !isFaster(estimate, *slowestKept))
            return;
        ranking.fastest.push_back(estimate);
        if (std::ssize(ranking.fastest) >= 2LL * keep) {
            keepFastest(ranking.fastest, keep);
            slowestKept = ranking.fastest.back();
        }
    };

    const LayoutSpace space(costs, pins);
    std::vector<Miss> misses;
    double done = 0;
    for (const Layout& family : space.families()) {
        if (watcher && !watcher(done++ / static_cast<double>(space.families().size())))
            break;
        std::optional<Estimate> best;
        misses.clear();
        int fitting = 0;
        space.forEachIn(family, [&](const Layout& layout) {
            const Estimate estimate = costs.estimate(layout);
            ++ranking.estimated;
            if (!ranking.leanest || estimate.memory.need() < ranking.leanest->memory.need())
                ranking.leanest = estimate;
            if (!estimate.fits()) {
                misses.push_back(
                    {.layout = layout, .step = estimate.step.total(), .need = estimate.memory.need()});
                return;
            }
            ++fitting;
            keepFaster(best, estimate);
            consider(estimate);
            if (estimate.verdict == FitVerdict::Fits)
                keepFaster(ranking.fastestWithRoom, estimate);
        });
        ranking.fitting += fitting;
        if (best)
            ranking.contenders.push_back({.estimate = *best, .twins = fitting - 1});
        std::erase_if(misses, [&](const Miss& miss) { return best && miss.step >= best->step.total(); });
        if (!misses.empty())
            ranking.tooLarge.push_back(costs.estimate(std::ranges::min(misses, {}, &Miss::need).layout));
    }
    keepFastest(ranking.fastest, keep);
    std::ranges::stable_sort(ranking.contenders, isFaster, &Contender::estimate);
    std::ranges::stable_sort(ranking.tooLarge, isFaster);
    return ranking;
}

fault::BadLayout whyNoLayout(const CostModel& costs, const Pins& pins)
{
    if (pins.framework) {
        if (const auto any = search(costs, {.values = pins.values}).leanest)
            return *objectionOf(*pins.framework, costs, any->layout);
    }
    // The plainest layout that the pins allow. Interleaving needs a pipeline.
    const Degrees degrees = pins.over({.pp = pins[Setting::VirtualStages] > 1 ? 2 : 1});
    const auto layout = layoutFor(costs, degrees);
    if (!layout)
        return layout.error();
    const bool lacksPipeline = degrees.pp == 1 && degrees.virtualStages > 1;
    return {.kind = lacksPipeline ? fault::BadLayout::Kind::NoPipeline : fault::BadLayout::Kind::LeftOutPair,
            .degrees = degrees};
}

std::optional<Estimate> nearestFor(Framework framework, const CostModel& costs, const Layout& layout)
{
    constexpr double tolerableSlowdown = 1.15;
    const std::vector<Estimate> best = search(costs, {.framework = framework}).fastest;
    if (best.empty())
        return std::nullopt;
    const Seconds slowest =
        tolerableSlowdown * std::max(best.front().step.total(), costs.estimate(layout).step.total());

    std::optional<Estimate> nearest;
    auto fewest = std::ssize(allSettings);
    const LayoutSpace space(costs, {.framework = framework});
    for (const Layout& family : space.families()) {
        space.forEachIn(family, [&](const Layout& other) {
            const auto changes = std::ranges::count_if(allSettings, [&](Setting setting) {
                return valueOf(other.degrees(), setting) != valueOf(layout.degrees(), setting);
            });
            if (changes > fewest)
                return;
            const Estimate estimate = costs.estimate(other);
            if (!estimate.fits() || estimate.step.total() > slowest)
                return;
            if (std::exchange(fewest, changes) > changes)
                nearest.reset();
            keepFaster(nearest, estimate);
        });
    }
    return nearest;
}

} // namespace shardwise
