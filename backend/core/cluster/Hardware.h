#pragma once

#include "core/cluster/KernelRates.h"

#include <algorithm>
#include <optional>
#include <string>

namespace shardwise {

inline constexpr int mostGpus = 1 << 20;
inline constexpr Range allowedGpuCount{.least = 1, .most = mostGpus};
inline constexpr Range allowedGpusPerNode{.least = 1, .most = 576};
inline constexpr Range allowedNetworkGigabits{.least = 0.1, .most = 1e6};
inline constexpr Range allowedOversubscription{.least = 1, .most = 100};

inline constexpr BytesPerSecond usualOneLinkBandwidth = 25 * gigabyte;

enum class GpuLink {
    Pcie,
    NvLink,
    Xgmi ///< One link per peer, so a subgroup gets only its share of the bandwidth.
};

/// The GPUs on one socket of a node that has several.
struct SocketLinks {
    int gpus = 1;
    BytesPerSecond bandwidth = 0; ///< Collective bandwidth among them without a fast link.

    bool operator==(const SocketLinks&) const = default;
};

enum class Source { Assumed, Read, Typed, Measured };

/// PCIe collective bandwidth among `gpus` GPUs, relative to that of two. It drops as they share bridges.
[[nodiscard]] double shareOfPcieAmong(int gpus);

/// Where each figure of an interconnect comes from.
struct Sources {
    Source gpusPerNode = Source::Assumed;
    Source fastGroup = Source::Assumed;
    Source network = Source::Assumed;
    Source oversubscription = Source::Assumed;

    bool operator==(const Sources&) const = default;
};

/// How GPUs are wired together.
struct Interconnect {
    GpuLink link = GpuLink::Pcie;
    int fastGroup = 1;                ///< The most GPUs that all have NVLink or XGMI to one another.
    BytesPerSecond linkBandwidth = 0; ///< Collective bandwidth inside that group.
    BytesPerSecond pcieBandwidth = 0; ///< Collective bandwidth between two GPUs of different groups.
    int gpusPerNode = 8;
    BytesPerSecond nodeNetworkBandwidth = 0; ///< The nominal rate of all of a node's ports.
    std::optional<SocketLinks> socket;
    double oversubscription = 1; ///< Of the worst leaf switch.
    int nodesPerLeaf = 1;
    Sources sources;
    double linkReduceGain = 1;                     ///< Measured all-reduce bus bandwidth / `linkBandwidth`.
    std::optional<BytesPerSecond> measuredNetwork; ///< An all-reduce's bus bandwidth between whole nodes.

    /// A node's bandwidth for any traffic: the measured value, capped at the ports' nominal rate.
    [[nodiscard]] BytesPerSecond networkBandwidth() const
    {
        return std::min(nodeNetworkBandwidth, measuredNetwork.value_or(nodeNetworkBandwidth));
    }

    [[nodiscard]] BytesPerSecond pcieAmong(int gpus) const { return pcieBandwidth * shareOfPcieAmong(gpus); }

    /// The fraction of `linkBandwidth` that `gpus` members of the fast group reach.
    [[nodiscard]] double fastShareOf(int gpus) const
    {
        return link == GpuLink::Xgmi && fastGroup > 1 ? (std::max(2, gpus) - 1.0) / (fastGroup - 1) : 1;
    }

    [[nodiscard]] BytesPerSecond fastAmong(int gpus) const { return linkBandwidth * fastShareOf(gpus); }
    [[nodiscard]] GpuLink linkInUse() const { return fastGroup > 1 ? link : GpuLink::Pcie; }

    /// Collective bandwidth over all the ports of a node.
    [[nodiscard]] BytesPerSecond reachedNetworkBandwidth() const;

    /// Collective bandwidth inside a node: over the fast links if there are any, otherwise over PCIe.
    [[nodiscard]] BytesPerSecond insideNode(int gpus) const
    {
        return fastGroup > 1 ? linkBandwidth : pcieAmong(std::min(gpus, gpusPerNode));
    }

    bool operator==(const Interconnect&) const = default;
};

enum class Architecture { Other, Volta, Turing, Hopper, Blackwell, Cdna };

struct GpuType {
    std::string name;
    Bytes memory = 0;                     ///< Nominal: 80 GiB for an 80GB card.
    Bytes reportedMemory = memory;        ///< What the driver reports.
    Bytes visibleMemory = reportedMemory; ///< The part of that which programs can use.
    Bytes usualRam = 2 * memory;          ///< Host RAM per GPU in its usual machine.
    BytesPerSecond memoryBandwidth = 0;
    FlopsPerSecond peakFlops = 0;
    FlopsPerSecond peakFp8Flops = 0;               ///< 0 without FP8.
    double sustainedShare = 0;                     ///< The fraction of peak FLOPs that large matmuls sustain.
    double attentionShare = 0;                     ///< The fraction that flash attention sustains.
    double tunedShare = sustainedShare;            ///< `sustainedShare` with Transformer Engine.
    double currentAttentionShare = attentionShare; ///< `attentionShare` with current kernels.
    BytesPerSecond hostBandwidth = 25 * gigabyte;  ///< Achieved rate of host-device copies.
    KernelRates kernels;
    Interconnect usualInterconnect;
    BytesPerSecond oneLinkBandwidth = usualOneLinkBandwidth; ///< One NVLink or XGMI link.
    BytesPerSecond nominalLinkBandwidth = 0;                 ///< All links together, per direction.
    Architecture architecture = Architecture::Other;
    int dies = 1;            ///< Dies per card. Each shows as a GPU, and all figures here are per die.
    bool measured = false;   ///< Whether its shares were fitted to measured runs.
    std::string description; ///< The JSON it was read from; empty for a catalogue GPU.

    [[nodiscard]] bool hasBf16() const
    {
        return architecture != Architecture::Volta && architecture != Architecture::Turing;
    }
    [[nodiscard]] bool hasFp8() const { return peakFp8Flops > 0; }
    [[nodiscard]] bool hasFlashAttention() const { return hasBf16(); }
    /// Whether Megatron-LM needs CUDA_DEVICE_MAX_CONNECTIONS=1 to overlap its TP and CP traffic.
    [[nodiscard]] bool needsOneConnection() const { return architecture != Architecture::Blackwell; }

    [[nodiscard]] bool isHopperOrLater() const
    {
        return architecture == Architecture::Hopper || architecture == Architecture::Blackwell;
    }

    bool operator==(const GpuType&) const = default;
};

struct Hardware {
    GpuType gpu;
    int gpus = 0;
    Interconnect interconnect = gpu.usualInterconnect;

    [[nodiscard]] int gpusOnOneNode() const { return std::min(gpus, interconnect.gpusPerNode); }

    [[nodiscard]] bool usesNetwork() const
    {
        return gpus > interconnect.fastGroup && gpus > interconnect.gpusPerNode;
    }

    /// Whether NVLink joins several nodes, as in an NVL72 rack.
    [[nodiscard]] bool hasRacks() const { return interconnect.fastGroup > interconnect.gpusPerNode; }

    bool operator==(const Hardware&) const = default;
};

/// A smaller node also shrinks the fast group, unless that group spans nodes, as in an NVL72 rack.
[[nodiscard]] Interconnect withGpusPerNode(Interconnect interconnect, int gpusPerNode);

/// The assumed collective bandwidth of an unmeasured link, from its nominal rate per direction.
[[nodiscard]] constexpr BytesPerSecond reachableBandwidth(BytesPerSecond nominal)
{
    return 0.8 * nominal;
}

/// The assumed collective bandwidth between two GPUs over PCIe.
[[nodiscard]] constexpr BytesPerSecond reachablePcieBandwidth(BytesPerSecond nominal)
{
    return 0.63 * nominal;
}

} // namespace shardwise
