#pragma once

#include "core/cost/FrameworkSpec.h"
#include "core/cost/Parts.h"

#include <QString>

/// How JSON, CSV and the command line spell the parts of an estimate.
namespace shardwise::io {

[[nodiscard]] QString keyOf(TimePart part);
[[nodiscard]] QString keyOf(MemoryPart part);
[[nodiscard]] QString keyOf(FitVerdict verdict);
[[nodiscard]] QString keyOf(Framework framework);

} // namespace shardwise::io
