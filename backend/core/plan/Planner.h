#pragma once

#include "core/plan/PlanInputs.h"
#include "core/plan/Search.h"

/// Turns the user's inputs into a plan. Both the window and the command line call this.
namespace shardwise {

/// An alternative is reported only if its step time is below this fraction of the current one.
inline constexpr double clearlyQuicker = 0.9;

/// The recommended layout of another framework.
struct Alternative {
    Framework framework;
    Estimate estimate;
};

struct Plan {
    CostModel costs; ///< Its job has the framework that was chosen, if any can run it.
    Ranking ranking;
    std::optional<Alternative> quicker;
    std::optional<fault::BadLayout> unrunnable; ///< Why it fell back on the textbook's pricing.
};

/// Unless the inputs fix the framework, picks the first in the usual order in which the job surely fits. The
/// fallbacks are the first in which it may fit, the first that can run it, and textbook pricing.
[[nodiscard]] Plan planFor(const Frameworks& frameworks, const Model& model, const Hardware& hardware,
                           const PlanInputs& inputs, int keep = 1, const Watcher& watcher = {});

} // namespace shardwise
