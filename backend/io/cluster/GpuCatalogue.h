#pragma once

#include "core/cluster/Hardware.h"

#include <QJsonObject>

#include <vector>

namespace shardwise::io {

[[nodiscard]] const std::vector<GpuType>& gpuCatalogue();

/// The JSON entry of the catalogue GPU with this name.
[[nodiscard]] QJsonObject catalogueEntry(const std::string& name);

/// Builds a GPU from an already validated object with the keys of resources/gpus.json.
[[nodiscard]] GpuType gpuOf(const QJsonObject& entry);

} // namespace shardwise::io
