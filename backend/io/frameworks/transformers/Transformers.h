#pragma once

#include "io/export/Target.h"

namespace shardwise::io {

[[nodiscard]] Framework transformers();
[[nodiscard]] QList<Target> transformersTargets();

} // namespace shardwise::io
