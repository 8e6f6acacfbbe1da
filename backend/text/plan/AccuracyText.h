#pragma once

#include "core/cost/Accuracy.h"

#include <QString>

/// How far an estimate was checked against measured runs.
namespace shardwise::text {

/// The runs of this kind of job and the error on them, or that there are none.
[[nodiscard]] QString checkedSentence(const CostModel& costs);

/// What of this layout those runs did not have. Empty if nothing.
[[nodiscard]] QString unvalidatedSentence(const CostModel& costs, const Layout& layout);

/// "Dense models in Megatron-LM".
[[nodiscard]] QString kindName(RunSet kind);

/// Who measured its runs, on what, and the error on them.
[[nodiscard]] QString aboutRuns(const Checked& checked);

} // namespace shardwise::text
