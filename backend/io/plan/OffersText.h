#pragma once

#include "core/plan/Offers.h"

#include <QStringList>

/// A comparison of GPU types in words.
namespace shardwise::io {

/// "16 × H100-80GB".
[[nodiscard]] QString quoteName(const Quote& quote);
/// "47 hours", or for a server "35 tokens/s each".
[[nodiscard]] QString paceWords(const Quote& quote);
/// "a cost of 709", or without a price "746 GPU-hours".
[[nodiscard]] QString costWords(const Comparison& comparison, const Offer& offer, const Quote& quote);
/// The heading of the column of costs.
/// The same for a narrow column.
[[nodiscard]] QString paceAmount(const Quote& quote);
[[nodiscard]] QString costHeading(const Comparison& comparison);
[[nodiscard]] QString costAmount(const Comparison& comparison, double cost);
/// Its name, its pace and its cost.
[[nodiscard]] QString quoteSentence(const Comparison& comparison, const Offer& offer, const Quote& quote);
/// Its layout and framework, and whether it is tight or late.
[[nodiscard]] QString quoteRemarks(const Quote& quote);
[[nodiscard]] QString quoteChecked(const Quote& quote);

/// Names the cheapest, or says that there is none.
[[nodiscard]] QString comparisonHeadline(const Comparison& comparison);
/// What the cheapest takes. Empty if there is none.
[[nodiscard]] QString comparisonOutcome(const Comparison& comparison);
/// What fewer GPUs, more GPUs and the next type would take, or else what comes closest.
[[nodiscard]] QString comparisonReasons(const Comparison& comparison);

} // namespace shardwise::io
