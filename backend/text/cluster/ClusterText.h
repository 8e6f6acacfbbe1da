#pragma once

#include "core/cluster/Cluster.h"

#include <QStringList>

namespace shardwise::text {

/// "0–3, 6".
[[nodiscard]] QString gpuRanges(const GpuSet& gpus);

/// As the matrix prints it: "NV18", "SYS".
[[nodiscard]] QString pathName(Path path);

struct Findings {
    QStringList all;
    QStringList troubles; ///< Those of them that would slow a job down.

    void addTrouble(const QString& sentence)
    {
        all << sentence;
        troubles << sentence;
    }
};

/// What the cluster means for a layout, in sentences. With a GPU type, the links get their speeds.
[[nodiscard]] Findings findings(const Cluster& cluster, const std::optional<GpuType>& gpu);

/// The interconnect that estimates use, grouped by whether each value was read, typed or assumed.
[[nodiscard]] QString wiring(const Hardware& hardware);

/// Says when the job has more GPUs than the cluster shows. Otherwise empty.
[[nodiscard]] QString beyondCluster(const Cluster& cluster, const Hardware& hardware);

/// Says when the job uses a network whose speed the cluster does not give. Otherwise empty.
[[nodiscard]] QString networkUnknown(const Cluster& cluster, const Hardware& hardware);

/// What was assumed, left out or found doubtful.
[[nodiscard]] QStringList caveats(const Cluster& cluster, const std::optional<GpuType>& gpu = {});

} // namespace shardwise::text
