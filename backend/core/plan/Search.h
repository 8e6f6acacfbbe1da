#pragma once

#include "core/cost/CostModel.h"
#include "core/plan/Pins.h"
#include "core/search/Ranking.h"
#include "core/search/Watcher.h"

namespace shardwise {

using Contender = ContenderOf<Estimate>;

/// The ranking of a training job.
struct Ranking : RankingOf<Estimate> {
    Pins pins; ///< The pins that the search used.

    /// The 0-based rank of `layout` among the contenders, or else that of its family.
    [[nodiscard]] std::optional<int> placeOf(const Layout& layout) const;
};

/// The time penalty on a barely tight layout, relative to one with room. It doubles at full capacity.
inline constexpr double leadOverRoom = 0.05;

/// The step time, marked up by the risk that a tight layout runs out of memory.
[[nodiscard]] Seconds guardedStep(const CostModel& costs, const Estimate& estimate);

/// Ranks every layout of the `LayoutSpace`, on all cores. The watcher is called on this thread. If it stops
/// the search, the ranking covers the layouts seen so far.
[[nodiscard]] Ranking search(const CostModel& costs, const Pins& pins, int keep = 1,
                             const Watcher& watcher = {});

/// Why a search found no valid layout. Only pinned degrees are blamed.
[[nodiscard]] fault::BadLayout whyNoLayout(const CostModel& costs, const Pins& pins);

} // namespace shardwise
