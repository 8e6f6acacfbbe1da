#pragma once

#include "io/export/Target.h"

namespace shardwise::io {

[[nodiscard]] Framework deepSpeed();
[[nodiscard]] QList<Target> deepSpeedTargets();

} // namespace shardwise::io
