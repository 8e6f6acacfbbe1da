#pragma once

#include "core/cluster/Cluster.h"
#include "text/InputError.h"

#include <QStringList>

namespace shardwise::io {

/// By its name in the catalogue, or by what people and nvidia-smi call it: "h100", "NVIDIA A100-SXM4-80GB".
/// A name that fits several means the usual one.
[[nodiscard]] Read<GpuType> findGpu(const QString& typed);

/// The same, or the JSON file that describes one.
[[nodiscard]] Read<GpuType> findGpuOrFile(const QString& typed);

/// Says which GPU a name that fits several was taken for. Otherwise empty.
[[nodiscard]] QString gpuChoiceNote(const QString& typed);

/// The GPU of the catalogue that the cluster names, if exactly one fits. An NV# cell names none.
[[nodiscard]] std::optional<GpuType> listedGpuType(const Cluster& cluster);

/// Says when the cluster names a GPU that is unknown, or another than the `chosen` one. Otherwise empty.
[[nodiscard]] QString listedGpuNote(const Cluster& cluster, const std::optional<GpuType>& chosen);

} // namespace shardwise::io
