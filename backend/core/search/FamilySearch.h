#pragma once

#include "core/search/Ranking.h"

#include <algorithm>

namespace shardwise {

/// Layouts that share most of their cost terms. `forEach` visits each of them. `Fit` is a `MemoryFit`, and
/// may carry extra results from `fitOf` to `leastTime` and `price`.
template <typename Value>
concept LayoutFamily =
    requires(Value family, const typename Value::Candidate& layout, const typename Value::Fit& fit) {
        /// Unless `exact` (the second argument) is set, this may return the fit of an earlier, smaller layout
        /// that was already too large.
        { family.fitOf(layout, true) } -> std::convertible_to<MemoryFit>;
        { family.leastTime(layout, fit) } -> std::same_as<Seconds>;
        { family.price(layout, fit) } -> PricedLayout;
    };

/// What a search needs to know of one family.
template <LayoutFamily Family>
struct FamilyOutcome {
    using Priced = decltype(std::declval<Family>().price({}, {}));

    struct Checked {
        Family::Candidate layout;
        Family::Fit fit;
    };

    /// Checks the memory of each layout, and works out the time only of those that could matter.
    FamilyOutcome(Family family, Seconds cutOff)
    {
        std::vector<Checked> misses;
        family.forEach([&](const Family::Candidate& layout) {
            const Checked checked{layout, family.fitOf(layout, false)};
            ++layouts;
            if (!leanest || checked.fit.isLeanerThan(leanest->fit))
                leanest = checked;
            if (checked.fit.fits())
                takeFitting(family, checked, cutOff);
            else if (!checked.fit.shortOfRam)
                misses.push_back(checked);
        });
        if (!misses.empty())
            findNearestMiss(family, misses);
    }

    std::optional<Priced> fastest;     ///< The fastest layout that fits.
    std::optional<Priced> nearestMiss; ///< The smallest layout that is too large but would be faster.
    std::optional<Checked> leanest;
    std::vector<Priced> notable; ///< All that fit and take no longer than the cut-off, in the family's order.
    int layouts = 0;
    int fitting = 0;

private:
    void takeFitting(Family& family, const Checked& checked, Seconds cutOff)
    {
        ++fitting;
        if (fastest && family.leastTime(checked.layout, checked.fit) > std::max(cutOff, fastest->time()))
            return;
        const Priced priced = family.price(checked.layout, checked.fit);
        keepFaster(fastest, priced);
        if (priced.time() <= cutOff)
            notable.push_back(priced);
    }

    void findNearestMiss(Family& family, std::vector<Checked>& misses)
    {
        const auto needOf = [](const Checked& miss) { return miss.fit.need; };
        if (!fastest) {
            const Checked closest = std::ranges::min(misses, {}, needOf);
            nearestMiss = family.price(closest.layout, closest.fit);
            return;
        }
        std::erase_if(misses, [&](const Checked& miss) {
            return family.leastTime(miss.layout, miss.fit) >= fastest->time();
        });
        for (Checked& miss : misses)
            miss.fit = miss.fit.isLowerBound ? family.fitOf(miss.layout, true) : miss.fit;
        std::ranges::stable_sort(misses, {}, needOf);
        for (auto miss = misses.begin(); miss != misses.end() && !nearestMiss; ++miss) {
            if (const Priced priced = family.price(miss->layout, miss->fit); priced.time() < fastest->time())
                nearestMiss = priced;
        }
    }
};

} // namespace shardwise
