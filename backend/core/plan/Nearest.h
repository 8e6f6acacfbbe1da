#pragma once

#include "core/plan/Search.h"

/// The least change to a layout that makes it usable. Each is one that the job's framework runs.
namespace shardwise {

/// A layout that fits, and the job that it fits with.
struct Fix {
    CostModel costs;
    Estimate estimate;
};

/// The best that differs in one setting, or else in two. The loss counts as a setting. It is quick for any
/// job.
[[nodiscard]] std::optional<Fix> smallChangeThatFits(const CostModel& costs, const Layout& layout);

/// The same, however many settings it takes, and as a last resort with offload.
[[nodiscard]] std::optional<Fix> nearestThatFits(const CostModel& costs, const Layout& layout);

/// The nearest layout that fits and is not much slower than this layout or than the fastest.
[[nodiscard]] std::optional<Estimate> nearestAsFast(const CostModel& costs, const Layout& layout,
                                                    const Watcher& watcher = {});

} // namespace shardwise
