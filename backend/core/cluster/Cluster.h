#pragma once

#include "core/cluster/AllReduceTest.h"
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
    NoPortRates,
    UnlikeNodes,
    SlicedGpus,
    PartitionsMayOverlap,
    ImpossibleRows,
    LinkEndsDisagree,
    FabricCutOff,
    LaterFabricIgnored,
    OtherTopologies,
    MixedGpus,
    GpuCountsDisagree,
    MaybeVirtual,
    MaybePartOfRack,
    UnevenGroups,
    MeshNotProven,
};

/// What `nvidia-smi` lists.
struct GpuList {
    int count = 0; ///< 0 where only the product is named.
    std::string product;
    Bytes memory = 0; ///< As reported; 0 if it was not.

    [[nodiscard]] bool isCutShort() const { return product.ends_with("..."); }

    bool operator==(const GpuList&) const = default;
};

/// What `nvidia-smi nvlink -s` says of one GPU. It names no peers.
struct LinkStatus {
    int activeLinks = 0;
    BytesPerSecond bandwidth = 0; ///< Of them all, one way.

    bool operator==(const LinkStatus&) const = default;
};

/// What Slurm lists.
struct SchedulerNodes {
    /// How it is known that they have GPUs.
    enum class Basis { Listed, Names, Assumed };

    int count = 0; ///< Of those with GPUs.
    int leftOut = 0;
    Basis basis = Basis::Listed;
    int unavailable = 0;         ///< Drained or down.
    std::optional<GpuList> gpus; ///< Of each, if all that tell are alike.

    bool operator==(const SchedulerNodes&) const = default;
};

/// Output of a command that no reader takes.
enum class WrongPaste {
    NotUnderstood,
    PeerToPeerMatrix,
    PortList,
    NcclGraph,
    RocmWithoutLinkTypes,
    OtherCollective,
    ImpossibleTable,
    BrokenYaml,
    SmiWithoutGpus
};

/// A part of a paste, or a whole file, that no reader understood.
struct UnreadPart {
    std::string source;
    int line = 0;
    std::string start;
    WrongPaste kind = WrongPaste::NotUnderstood;

    bool operator==(const UnreadPart&) const = default;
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
    std::optional<SchedulerNodes> nodesInTopology;
    std::optional<SchedulerNodes> scheduled;
    std::vector<LinkStatus> linkStatus;
    std::vector<AllReduceTest> tests;
    std::vector<UnreadPart> unread;
    std::set<Caveat> readingCaveats;

    /// Takes what this cluster lacks from `more`.
    void add(Cluster more);

    /// These take the source that knows best. A test may have used only a part of the machine.
    [[nodiscard]] std::optional<GpuList> listedGpus() const;
    [[nodiscard]] std::optional<int> nodeCount() const;
    [[nodiscard]] std::optional<SchedulerNodes> slurmNodes() const
    {
        return scheduled ? scheduled : nodesInTopology;
    }

    [[nodiscard]] std::optional<int> gpusPerNode() const;
    [[nodiscard]] std::optional<int> nicsPerNode() const;
    [[nodiscard]] std::optional<int> totalGpus() const;
    /// The total, or one node's where no source counts the nodes.
    [[nodiscard]] std::optional<int> gpusShown() const { return nodeCount() ? totalGpus() : gpusPerNode(); }
    [[nodiscard]] std::optional<PortUse> portUse() const;
    /// Of one node's training ports.
    [[nodiscard]] std::optional<double> networkGigabitsPerSecond() const;

    /// Null unless the node is known and shows its fast links.
    [[nodiscard]] const NodeTopology* linkedNode() const
    {
        return node && node->showsFastLinks() ? &*node : nullptr;
    }

    /// The GPUs that have no fast link, or fewer links than their peers.
    [[nodiscard]] GpuSet gpusOffLinks() const;

    /// Those of reading, and those that follow from the whole.
    [[nodiscard]] std::set<Caveat> caveats() const;

    bool operator==(const Cluster&) const = default;
};

} // namespace shardwise
