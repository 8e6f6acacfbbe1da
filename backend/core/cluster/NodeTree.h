#pragma once

#include "core/cluster/NodeTopology.h"

namespace shardwise {

/// Devices attached to one PCIe switch, or directly to a CPU.
struct Branch {
    GpuSet gpus;
    std::vector<int> nics; ///< Device numbers.
};

struct Socket {
    std::optional<int> numaNode;
    std::vector<Branch> switches;
    Branch direct;
};

/// The PCIe tree that a link matrix implies. A switch shows only if a GPU shares it with another device.
[[nodiscard]] std::vector<Socket> socketsOf(const NodeTopology& node);

/// The first GPUs and NICs of a node that is too large to draw.
[[nodiscard]] NodeTopology firstDevices(const NodeTopology& node, int gpusKept, int nicsKept);

} // namespace shardwise
