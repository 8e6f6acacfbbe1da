#pragma once

#include "text/plan/FormulaText.h"
#include "viewmodels/common/Listing.h"

#include <QList>

namespace shardwise {

// These build the rows of Plan's dialogs.

[[nodiscard]] QList<Listing> listingsOf(const QList<text::Formula>& formulas);
/// Lists variations of one layout with their step time and memory.
[[nodiscard]] QList<Listing> listingsOf(const std::vector<Estimate>& twins);
/// The measured runs, by kind of job.
[[nodiscard]] QList<Listing> listingsOfCheckedRuns();

} // namespace shardwise
