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

/// The GPUs that `nvidia-smi` lists.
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
    BytesPerSecond bandwidth = 0; ///< Total of all links, per direction.

    bool operator==(const LinkStatus&) const = default;
};

/// The nodes that Slurm lists.
struct SchedulerNodes {
    /// The evidence that the nodes have GPUs.
    enum class Basis { Listed, Names, Assumed };

    int count = 0; ///< Nodes with GPUs.
    int leftOut = 0;
    Basis basis = Basis::Listed;
    int unavailable = 0;         ///< Drained or down.
    std::optional<GpuList> gpus; ///< Per node; set if all nodes that list GPUs agree.

    bool operator==(const SchedulerNodes&) const = default;
};

/// Kinds of pasted output that no reader accepts.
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

/// Everything known about a cluster of identical nodes. Each source fills in a part.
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

    /// These use the most reliable source. An nccl-tests run comes last, as it may cover only some GPUs.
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
    /// The total rate of one node's training ports.
    [[nodiscard]] std::optional<double> networkGigabitsPerSecond() const;

    /// Null unless the node is known and shows its fast links.
    [[nodiscard]] const NodeTopology* linkedNode() const
    {
        return node && node->showsFastLinks() ? &*node : nullptr;
    }

    /// The GPUs that have no fast link, or fewer links than their peers.
    [[nodiscard]] GpuSet gpusOffLinks() const;

    /// The caveats from parsing, plus those found in the combined data.
    [[nodiscard]] std::set<Caveat> caveats() const;

    bool operator==(const Cluster&) const = default;
};

} // namespace shardwise
