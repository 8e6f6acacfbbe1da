#pragma once

#include "core/InputError.h"
#include "core/cluster/Hardware.h"

#include <QString>

namespace shardwise::io {

/// By its name in the catalogue, or by what people and nvidia-smi call it: "h100", "NVIDIA A100-SXM4-80GB".
/// A name that fits several means the usual one.
[[nodiscard]] Read<GpuType> findGpu(const QString& typed);

/// Says which GPU a name that fits several was taken for. Otherwise empty.
[[nodiscard]] QString gpuChoiceNote(const QString& typed);

} // namespace shardwise::io
