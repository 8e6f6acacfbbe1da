#pragma once

#include "viewmodels/plan/PlanSearch.h"

namespace shardwise {

/// How one layout ranks in a search's result, and why.
struct Standing {
    int place = -1; ///< The row of its family, or -1.
    bool recommended = false;
    QString label; ///< For example "Recommended for this job".
    QString whyTitle;
    QStringList why;
    QString rivals; ///< Why the nearest rivals lost. Empty unless it is the recommended one.
};

/// `chosen` is true if the user opened the layout, and false if the search proposed it.
[[nodiscard]] Standing standingOf(const Estimate& open, const PlanResult& result, bool chosen);

} // namespace shardwise
