#pragma once

#include "core/cluster/Hardware.h"

#include <QJsonObject>

#include <vector>

namespace shardwise::io {

[[nodiscard]] const std::vector<GpuType>& gpuCatalogue();

/// The figures of one of them, by its name.
[[nodiscard]] QJsonObject catalogueEntry(const std::string& name);

/// From figures with the keys of resources/gpus.json, which have been checked.
[[nodiscard]] GpuType gpuOf(const QJsonObject& entry);

} // namespace shardwise::io
