#pragma once

#include "text/plan/FormulaText.h"

#include <QVariantList>

namespace shardwise {

// The rows of Plan's dialogs, as listings.

[[nodiscard]] QVariantList listingsOf(const QList<text::Formula>& formulas);
/// Variations of one layout, by their time and memory.
[[nodiscard]] QVariantList listingsOf(const std::vector<Estimate>& twins);
/// The measured runs, by kind of job.
[[nodiscard]] QVariantList listingsOfCheckedRuns();

} // namespace shardwise
