#pragma once

#include "io/export/Target.h"

namespace shardwise::io {

[[nodiscard]] Framework torchtitan();
/// The earlier release reads TOML, and the later one Python.
[[nodiscard]] QList<Target> torchtitanTargets();

[[nodiscard]] FlagTable torchtitanTomlFlags();
/// A QByteArray value is written verbatim, as a Python expression.
[[nodiscard]] FlagTable torchtitanPythonFlags();
[[nodiscard]] bool usesFp8(const PlannedRun& run);
/// torchtitan gets its fused kernels from torch.compile.
[[nodiscard]] bool compilesModel(const PlannedRun& run);

} // namespace shardwise::io
