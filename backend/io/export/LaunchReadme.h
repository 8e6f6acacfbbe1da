#pragma once

#include "io/export/Target.h"

namespace shardwise::io {

[[nodiscard]] QString launchReadme(const PlannedRun& run, const LaunchParts& parts,
                                   const QStringList& remarks);

/// The step of the README for a framework that takes DATA and TOKENIZER.
[[nodiscard]] QString howToPreTrain(const PlannedRun& run);

} // namespace shardwise::io
