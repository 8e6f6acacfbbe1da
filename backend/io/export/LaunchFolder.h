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

/// Refuses what `exportLayout` refuses, and a layout that needs code of the user's own. The cluster tells how
/// to order the GPUs.
[[nodiscard]] Read<LaunchFolder> launchFolder(const Target& target, const CostModel& planned,
                                              const Layout& layout, const Budget& budget,
                                              const Cluster& cluster);

/// The folder that a user picked, or a new one inside it if it holds other things than launch files.
[[nodiscard]] QString placeForLaunchFiles(const QString& picked);

/// The names of its files that are in the way there.
[[nodiscard]] QStringList existingFiles(const LaunchFolder& folder, const QString& path);

/// Makes the folder if need be, and replaces what is in the way. After a failure, all is as it was.
[[nodiscard]] Read<void> writeFolder(const LaunchFolder& folder, const QString& path);

} // namespace shardwise::io
