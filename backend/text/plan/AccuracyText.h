#pragma once

#include "core/cost/Accuracy.h"

#include <QString>

/// How far an estimate was checked against measured runs.
namespace shardwise::text {

/// The number of measured runs for this kind of job and the error on them, or that there are none.
[[nodiscard]] QString checkedSentence(const CostModel& costs);

/// The features of this layout that no measured run covers. Empty if there are none.
[[nodiscard]] QString unvalidatedSentence(const CostModel& costs, const Layout& layout);

/// "Dense models in Megatron-LM".
[[nodiscard]] QString kindName(RunSet kind);

/// Who measured the runs, on what hardware, and the estimate's error on them.
[[nodiscard]] QString aboutRuns(const Checked& checked);

/// "time × 1.2 and 3 GiB more memory".
[[nodiscard]] QString correctionWords(const Correction& correction);

} // namespace shardwise::text
