#pragma once

#include "core/decide/Decision.h"
#include "core/plan/RuleOfThumb.h"

#include <QString>

/// The cost model's findings on the layouts that the rules of thumb pick or reject.
namespace shardwise::text {

/// The EP or recompute that the layout needs in order to run. Often empty.
[[nodiscard]] QString needsToRun(const FitCheck& fitCheck);

/// A warning if the layout does not fit or is tight. Otherwise empty.
[[nodiscard]] QString fitCaution(const FitCheck& fitCheck);

/// Says that ZeRO-3 alone would fit, and at what cost. Empty unless the rule rejected it.
[[nodiscard]] QString stageThreeSentence(const Decision& decision);

/// Empty if there is no lead.
[[nodiscard]] QString leadSentence(const std::optional<SearchLead>& lead);

} // namespace shardwise::text
