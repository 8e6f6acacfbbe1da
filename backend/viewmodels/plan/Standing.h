#pragma once

#include "viewmodels/plan/PlanSearch.h"

namespace shardwise {

/// How one layout stands among those of a search, and why.
struct Standing {
    int place = -1; ///< The row of its family, or -1.
    bool recommended = false;
    QString label; ///< "Recommended for this job"
    QString whyTitle;
    QStringList why;
    QString rivals; ///< Why the nearest rivals lost. Empty unless it is the recommended one.
};

/// `chosen` tells a layout that the user opened from one that the search gave.
[[nodiscard]] Standing standingOf(const Estimate& open, const PlanResult& result, bool chosen);

} // namespace shardwise
