#pragma once

#include "core/cluster/Cluster.h"
#include "text/InputError.h"

#include <QStringList>

namespace shardwise::io {

/// Finds a GPU by its catalogue name or a common or nvidia-smi name: "h100", "NVIDIA A100-SXM4-80GB". An
/// ambiguous name resolves to the most common variant.
[[nodiscard]] Read<GpuType> findGpu(const QString& typed);

/// Like `findGpu`, but also takes the path of a JSON file that describes a GPU.
[[nodiscard]] Read<GpuType> findGpuOrFile(const QString& typed);

/// A note on which GPU an ambiguous name resolved to. Empty if the name is unambiguous.
[[nodiscard]] QString gpuChoiceNote(const QString& typed);

/// The catalogue GPU that the cluster lists, if exactly one matches. NV# cells alone do not identify one.
[[nodiscard]] std::optional<GpuType> listedGpuType(const Cluster& cluster);

/// A warning if the cluster lists an unknown GPU, or one other than `chosen`. Otherwise empty.
[[nodiscard]] QString listedGpuNote(const Cluster& cluster, const std::optional<GpuType>& chosen);

} // namespace shardwise::io
