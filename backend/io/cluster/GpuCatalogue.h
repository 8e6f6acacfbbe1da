#pragma once

#include "core/InputError.h"
#include "core/cluster/Hardware.h"

#include <QString>

namespace shardwise::io {

[[nodiscard]] const std::vector<GpuType>& gpuCatalogue();

/// A GPU that is not in the catalogue, as its user typed it.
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

/// The description that gave this GPU.
[[nodiscard]] GpuDescription descriptionOf(const GpuType& gpu);

} // namespace shardwise::io
