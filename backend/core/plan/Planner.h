#pragma once

#include "core/plan/PlanInputs.h"
#include "core/plan/Search.h"

/// From what a user has said of a job to its answer. The window and the command line both ask here.
namespace shardwise {

/// A step has to take less than this share of another's time to be worth a mention.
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

/// Unless the inputs settle it, this takes the first usual framework in which the job surely fits. Failing
/// that it takes the first in which it may fit, then the first that can run it, and last the textbook.
[[nodiscard]] Plan planFor(const Frameworks& frameworks, const Model& model, const Hardware& hardware,
                           const PlanInputs& inputs, int keep = 1, const Watcher& watcher = {});

} // namespace shardwise
