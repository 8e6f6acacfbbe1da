#pragma once

#include "core/cluster/Cluster.h"
#include "io/export/Export.h"

namespace shardwise::io {

/// All that a run needs to start.
struct LaunchFolder {
    QList<LaunchFile> files;
    QStringList cautions;
    QStringList notes;
};

/// Fails where `exportLayout` does, and for a layout that needs the user's own code. The cluster determines
/// the GPU order.
[[nodiscard]] Read<LaunchFolder> launchFolder(const Target& target, const CostModel& planned,
                                              const Layout& layout, const Budget& budget,
                                              const Cluster& cluster);

/// The picked folder if it is empty or has a launch.sh, and otherwise its subfolder "launch".
[[nodiscard]] QString placeForLaunchFiles(const QString& picked);

/// The names of the files that writing `folder` to `path` would overwrite.
[[nodiscard]] QStringList existingFiles(const LaunchFolder& folder, const QString& path);

/// Creates the folder if needed, and overwrites existing files. No file is replaced until all are written.
[[nodiscard]] Read<void> writeFolder(const LaunchFolder& folder, const QString& path);

} // namespace shardwise::io
