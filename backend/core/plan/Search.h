#pragma once

#include "core/cost/CostModel.h"
#include "core/plan/Pins.h"
#include "core/search/Ranking.h"
#include "core/search/Watcher.h"

namespace shardwise {

using Contender = ContenderOf<Estimate>;

/// The ranking of a training job.
struct Ranking : RankingOf<Estimate> {
    Pins pins; ///< Those that were searched with.

    /// The place among the contenders of a layout, or else of its family, from 0.
    [[nodiscard]] std::optional<int> placeOf(const Layout& layout) const;
};

/// How much faster a barely tight layout has to be than one with room. At the very capacity it is twice that.
inline constexpr double leadOverRoom = 0.05;

/// The step time, marked up by the risk that a tight layout runs out of memory.
[[nodiscard]] Seconds guardedStep(const CostModel& costs, const Estimate& estimate);

/// Ranks every layout of the `LayoutSpace`, on all cores. The watcher is called on this thread. If it stops
/// the search, the ranking is of those so far.
[[nodiscard]] Ranking search(const CostModel& costs, const Pins& pins, int keep = 1,
                             const Watcher& watcher = {});

/// Why a search priced no layout at all. It blames no degree that is not pinned.
[[nodiscard]] fault::BadLayout whyNoLayout(const CostModel& costs, const Pins& pins);

} // namespace shardwise
