#pragma once

#include "core/cost/CostModel.h"
#include "core/plan/PlanInputs.h"

#include <cstdint>
#include <functional>

namespace shardwise {

/// The fastest of a family of near-twins.
struct Contender {
    Estimate estimate;
    int twins = 0; ///< The others of its family that fit.
};

struct Ranking {
    std::vector<Estimate> fastest;     ///< The first few that fit, near-twins included.
    std::vector<Contender> contenders; ///< One for each family in which any fits, the fastest first.
    std::vector<Estimate> tooLarge;    ///< Each family's nearest miss: the leanest that would be faster.
    std::optional<Estimate> leanest;   ///< The one that needs the least memory.
    std::optional<Estimate> fastestWithRoom;
    std::int64_t estimated = 0;
    std::int64_t fitting = 0;

    /// The place of a layout's family among the contenders, from 0.
    [[nodiscard]] std::optional<int> placeOf(const Layout& layout) const;
};

/// Told now and then what share of the work is done. It answers whether to go on.
using Watcher = std::function<bool(double)>;

/// Prices every layout of the `LayoutSpace`. If the watcher stops it, the ranking is of those so far.
[[nodiscard]] Ranking search(const CostModel& costs, const Pins& pins, int keep = 1,
                             const Watcher& watcher = {});

/// Why the pins leave no layout at all.
[[nodiscard]] fault::BadLayout whyNoLayout(const CostModel& costs, const Pins& pins);

/// Of the layouts that the framework runs, that fit and that are not much slower than this one or than its
/// best: the fastest of those that change the fewest settings.
[[nodiscard]] std::optional<Estimate> nearestFor(Framework framework, const CostModel& costs,
                                                 const Layout& layout);

} // namespace shardwise
