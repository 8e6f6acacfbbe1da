#pragma once

#include "core/cluster/Hardware.h"
#include "io/settings/SettingTable.h"

/// GPUs that are not in the catalogue.
namespace shardwise::io {

/// The form for a custom GPU. Fills `figures` with typical values, except for the memory.
[[nodiscard]] SettingTable gpuSettings(QJsonObject& figures);

/// `typed` has one text for each row of `gpuSettings`.
[[nodiscard]] Read<GpuType> readGpuDescription(const QString& name, const QStringList& typed);

/// Reads a GPU's specs, which may inherit from the catalogue GPU named by "like". Errors go to `fields`. The
/// name may be one that has since been added to the catalogue.
[[nodiscard]] GpuType readGpuObject(JsonFields fields, const QString& usualName = {});

/// Reads such an object from a file, or from standard input for "-".
[[nodiscard]] Read<GpuType> readGpuFile(const QString& path);

} // namespace shardwise::io
