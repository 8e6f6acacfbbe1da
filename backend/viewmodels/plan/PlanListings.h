#pragma once

#include "text/plan/FormulaText.h"
#include "viewmodels/common/Listing.h"

#include <QList>

namespace shardwise {

// The rows of Plan's dialogs, as listings.

[[nodiscard]] QList<Listing> listingsOf(const QList<text::Formula>& formulas);
/// Variations of one layout, by their time and memory.
[[nodiscard]] QList<Listing> listingsOf(const std::vector<Estimate>& twins);
/// The measured runs, by kind of job.
[[nodiscard]] QList<Listing> listingsOfCheckedRuns();

} // namespace shardwise
