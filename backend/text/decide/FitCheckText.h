#pragma once

#include "core/decide/Decision.h"
#include "core/plan/RuleOfThumb.h"

#include <QString>

/// What the cost model says of the layouts that the rules pick or pass over.
namespace shardwise::text {

/// What the layout needs to run. Often empty.
[[nodiscard]] QString needsToRun(const FitCheck& fitCheck);

/// Says when it does not run, or is tight. Otherwise empty.
[[nodiscard]] QString fitCaution(const FitCheck& fitCheck);

/// That ZeRO-3 alone would fit, and what it would cost. Empty unless the rule passed it over.
[[nodiscard]] QString stageThreeSentence(const Decision& decision);

/// Empty for nothing.
[[nodiscard]] QString leadSentence(const std::optional<SearchLead>& lead);

} // namespace shardwise::text
