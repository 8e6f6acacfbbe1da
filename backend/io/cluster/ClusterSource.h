#pragma once

#include "core/InputError.h"
#include "core/cluster/Cluster.h"

#include <QStringList>

namespace shardwise::io {

inline constexpr Bytes largestPaste = 32 * mebibyte;

/// The output of one command or of several. The formats are found from the content.
[[nodiscard]] Read<Cluster> readCluster(const QString& text, const QString& source);

/// The files add up to one cluster. A path may be "-".
[[nodiscard]] Read<Cluster> readClusterFiles(const QStringList& paths);

/// The GPU of the catalogue that the cluster's list names, if exactly one fits. An NV# cell names none.
[[nodiscard]] std::optional<GpuType> listedGpuType(const Cluster& cluster);

} // namespace shardwise::io
