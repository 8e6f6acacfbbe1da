#pragma once

#include "core/cluster/Hardware.h"
#include "core/cluster/Network.h"
#include "core/cluster/NodeTopology.h"

#include <set>

namespace shardwise {

/// What was assumed, left out or found doubtful while reading.
enum class Caveat {
    GpuRowsAssumed,
    NicRowsMissing,
    NicCellsDisagree,
    LaterMatrixIgnored,
    FastLinksUnknown,
    NoGpusInXml,
    PortStateUnknown,
    PortsRepeated,
    NoSpeedInIpLink,
    LinkEndsDisagree,
    FabricCutOff,
    LaterFabricIgnored,
    MixedGpus,
    GpuCountsDisagree,
    MaybeVirtual,
    MaybePartOfRack,
    UnevenGroups,
    MeshNotProven,
};

/// What `nvidia-smi` lists.
struct GpuList {
    int count = 0;
    std::string product;
    Bytes memory = 0; ///< As reported; 0 if it was not.

    bool operator==(const GpuList&) const = default;
};

/// All that is known of a cluster of like nodes. Each source fills in some of it.
struct Cluster {
    std::optional<NodeTopology> node;
    std::optional<GpuList> gpuList;
    std::vector<Port> ports;
    std::vector<Port> portsOfUnknownState; ///< Used only when there are no `ports`.
    std::optional<int> interfaceCount;
    std::vector<Switch> switches;
    std::optional<int> hostAdapters;
    std::optional<int> nodeCount;
    std::set<Caveat> readingCaveats;

    /// Takes what this cluster lacks from `more`.
    void add(Cluster more);

    [[nodiscard]] std::optional<int> gpusPerNode() const;
    [[nodiscard]] std::optional<int> nicsPerNode() const;
    [[nodiscard]] std::optional<int> totalGpus() const;
    [[nodiscard]] std::optional<PortUse> portUse() const;
    /// Of one node's training ports.
    [[nodiscard]] std::optional<double> networkGigabitsPerSecond() const;

    /// Null unless the node is known and shows its fast links.
    [[nodiscard]] const NodeTopology* linkedNode() const
    {
        return node && node->showsFastLinks() ? &*node : nullptr;
    }

    /// Those of reading, and those that follow from the whole.
    [[nodiscard]] std::set<Caveat> caveats() const;

    bool operator==(const Cluster&) const = default;
};

/// What is usual for the GPU, changed by whatever the cluster tells.
[[nodiscard]] Interconnect interconnectOf(const Cluster& cluster, const GpuType& gpu);

} // namespace shardwise
