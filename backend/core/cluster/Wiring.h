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

/// Whether these GPUs are joined by an NVSwitch. Every matrix cell then shows all of a GPU's links, so a row
/// sums to more links than a GPU has.
[[nodiscard]] bool isSwitched(const NodeTopology& node, const GpuSet& gpus);

/// The nominal rate for a fast path, and the achieved collective bandwidth for any other.
[[nodiscard]] BytesPerSecond pathBandwidth(Path path, const GpuType& gpu);

/// Like `interconnectOf`, but without the bandwidths measured by nccl-tests.
[[nodiscard]] Interconnect wiringOf(const Cluster& cluster, const GpuType& gpu,
                                    const ClusterOverrides& typed = {});

/// The GPU's usual interconnect, overridden by the cluster's data and then by the user's input.
[[nodiscard]] Interconnect interconnectOf(const Cluster& cluster, const GpuType& gpu,
                                          const ClusterOverrides& typed = {});

} // namespace shardwise
