#pragma once

#include "core/plan/Planner.h"

/// A layout that a rule of thumb picked, as a real framework would run it.
namespace shardwise {

/// Prices `pick` in the first usual framework in which it runs and fits, with full recompute if needed.
[[nodiscard]] std::optional<Alternative> inUsualFramework(const Frameworks& frameworks,
                                                          const CostModel& costs, const Layout& pick);

/// The whole run's time by the rule and by the search, both priced for one framework.
struct SearchLead {
    Framework framework;
    double tokens = 0;
    Seconds byRule = 0;
    Seconds bySearch = 0;
};

/// Nothing unless the search is clearly quicker.
[[nodiscard]] std::optional<SearchLead> leadOverRule(const Frameworks& frameworks, const CostModel& costs,
                                                     const Layout& pick, const Watcher& watcher = {});

} // namespace shardwise
