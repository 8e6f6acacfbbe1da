#pragma once

#include "io/export/Writers.h"

namespace shardwise::io {

/// What the folder is for, and the steps from installing to the result. Then the remarks.
[[nodiscard]] QString launchReadme(const PlannedRun& run, const QStringList& remarks);

/// For pip: the releases that the TRL script was tested with.
[[nodiscard]] QString trlRequirements(const PlannedRun& run);

} // namespace shardwise::io
