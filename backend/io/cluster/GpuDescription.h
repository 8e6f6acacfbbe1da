#pragma once

#include "core/cluster/Hardware.h"
#include "io/JsonFields.h"

/// GPUs that are not in the catalogue.
namespace shardwise::io {

/// As its user typed it.
struct GpuDescription {
    QString name;
    QString memoryGibibytes;
    QString teraflops;
    QString fastGroup;
    QString linkGigabytesPerSecond;
    QString gpusPerNode;
    QString networkGigabitsPerSecond;
};

[[nodiscard]] Read<GpuType> readGpuDescription(const GpuDescription& typed);

/// An object of figures, which may start from those of a GPU that it is "like". `fields` keeps any fault.
/// It may have a name that the catalogue has since taken.
[[nodiscard]] GpuType readGpuObject(JsonFields fields, const QString& usualName = {});

/// A file of such an object, or "-" for standard input.
[[nodiscard]] Read<GpuType> readGpuFile(const QString& path);

} // namespace shardwise::io
