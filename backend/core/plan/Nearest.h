#pragma once

#include "core/plan/Search.h"

/// Finds the smallest change that makes a layout usable, among layouts that the job's framework runs.
namespace shardwise {

/// A layout that fits, and the job that it fits with.
struct Fix {
    CostModel costs;
    Estimate estimate;
};

/// The best fitting layout that differs in one setting, or else in two. The loss counts as a setting. This is
/// fast for any job.
[[nodiscard]] std::optional<Fix> smallChangeThatFits(const CostModel& costs, const Layout& layout);

/// Like `smallChangeThatFits`, but changes any number of settings, and offloads as a last resort.
[[nodiscard]] std::optional<Fix> nearestThatFits(const CostModel& costs, const Layout& layout);

/// The nearest fitting layout that is at most 15% slower than `layout` or than the fastest one.
[[nodiscard]] std::optional<Estimate> nearestAsFast(const CostModel& costs, const Layout& layout,
                                                    const Watcher& watcher = {});

} // namespace shardwise
