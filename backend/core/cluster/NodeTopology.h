#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace shardwise {

inline constexpr int mostLinksOfOneGpu = 18;

inline constexpr int mostGpusInMatrix = 576;

/// The connection between two devices of a node: one cell of the link matrix.
struct Path {
    /// The kinds from `Pix` on are ordered by increasing distance.
    enum class Kind : std::uint8_t { Unknown, Self, NvLink, Xgmi, SomePcie, Pix, Pxb, Phb, Node, Sys };

    Kind kind = Kind::Unknown;
    int links = 0; ///< The number of NVLink or XGMI links.

    [[nodiscard]] bool isFast() const { return kind == Kind::NvLink || kind == Kind::Xgmi; }
    bool operator==(const Path&) const = default;
};

struct Device {
    std::string name;
    std::optional<int> numaNode;

    bool operator==(const Device&) const = default;
};

/// The devices of one node and the paths between them. Devices are numbered GPUs first, then NICs.
class NodeTopology {
public:
    NodeTopology(std::vector<Device> gpus, const std::vector<Device>& nics);

    [[nodiscard]] int gpuCount() const { return m_gpuCount; }
    [[nodiscard]] int nicCount() const { return deviceCount() - m_gpuCount; }
    [[nodiscard]] int deviceCount() const { return static_cast<int>(m_devices.size()); }
    [[nodiscard]] const Device& device(int index) const { return m_devices.at(index); }
    [[nodiscard]] Path path(int from, int to) const { return m_paths[(from * m_devices.size()) + to]; }

    /// False if the source shows only PCIe. A missing fast path then does not rule out NVLink.
    [[nodiscard]] bool showsFastLinks() const { return m_showsFastLinks; }

    /// Sets both directions.
    void setPath(int from, int to, Path path);
    void setNumaNode(int index, std::optional<int> node) { m_devices.at(index).numaNode = node; }
    void setShowsFastLinks(bool shows) { m_showsFastLinks = shows; }

    bool operator==(const NodeTopology&) const = default;

private:
    int m_gpuCount;
    std::vector<Device> m_devices;
    std::vector<Path> m_paths;
    bool m_showsFastLinks = true;
};

using GpuSet = std::vector<int>; ///< Ascending.

/// The connected components of the fast-link graph. A GPU without fast links is a component of its own.
[[nodiscard]] std::vector<GpuSet> fastGroups(const NodeTopology& node);

/// Whether any path between two GPUs crosses NUMA nodes. Empty if the source does not say.
[[nodiscard]] std::optional<bool> crossesSockets(const NodeTopology& node);

/// The GPUs whose nearest NIC is on another NUMA node.
[[nodiscard]] GpuSet gpusFarFromNics(const NodeTopology& node);

} // namespace shardwise
