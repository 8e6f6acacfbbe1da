#pragma once

#include "core/plan/Search.h"

/// The least change to a layout that makes it usable. Each is one that the job's framework runs.
namespace shardwise {

/// The best layout that fits and differs in one setting, or else in two. It is quick for any job.
[[nodiscard]] std::optional<Estimate> smallChangeThatFits(const CostModel& costs, const Layout& layout);

/// The same, however many settings it takes.
[[nodiscard]] std::optional<Estimate> nearestThatFits(const CostModel& costs, const Layout& layout);

/// The same, of those that are not much slower than this layout or than the fastest.
[[nodiscard]] std::optional<Estimate> nearestAsFast(const CostModel& costs, const Layout& layout,
                                                    const Watcher& watcher = {});

} // namespace shardwise
