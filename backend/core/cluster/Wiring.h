#pragma once

#include "core/cluster/Cluster.h"

namespace shardwise {

/// What a user typed in place of what was read or assumed.
struct ClusterOverrides {
    std::optional<int> gpusPerNode;
    std::optional<int> fastGroup;
    std::optional<double> networkGigabitsPerSecond;
    std::optional<double> oversubscription;
    std::optional<int> gpus;

    bool operator==(const ClusterOverrides&) const = default;
};

/// Whether these GPUs meet in an NVSwitch. There, every cell repeats a GPU's whole budget of links,
/// and so a row adds up to more than it has.
[[nodiscard]] bool isSwitched(const NodeTopology& node, const GpuSet& gpus);

/// The nominal rate of a fast path, or what a collective reaches on any other.
[[nodiscard]] BytesPerSecond pathBandwidth(Path path, const GpuType& gpu);

/// The same as `interconnectOf`, before any measured bandwidth.
[[nodiscard]] Interconnect wiringOf(const Cluster& cluster, const GpuType& gpu,
                                    const ClusterOverrides& typed = {});

/// What is usual for the GPU, changed by whatever the cluster tells, and then by what was typed.
[[nodiscard]] Interconnect interconnectOf(const Cluster& cluster, const GpuType& gpu,
                                          const ClusterOverrides& typed = {});

} // namespace shardwise
