#pragma once

#include "core/cluster/Hardware.h"
#include "io/settings/SettingTable.h"

/// GPUs that are not in the catalogue.
namespace shardwise::io {

/// What the window asks of a GPU. It sets `figures` to common values, but leaves out the memory.
[[nodiscard]] SettingTable gpuSettings(QJsonObject& figures);

/// `typed` has a text for each of those settings.
[[nodiscard]] Read<GpuType> readGpuDescription(const QString& name, const QStringList& typed);

/// An object of figures, which may start from those of a GPU that it is "like". `fields` keeps any fault.
/// It may have a name that the catalogue has since taken.
[[nodiscard]] GpuType readGpuObject(JsonFields fields, const QString& usualName = {});

/// A file of such an object, or "-" for standard input.
[[nodiscard]] Read<GpuType> readGpuFile(const QString& path);

} // namespace shardwise::io
