#include "core/cluster/NodeTopology.h"

#include <algorithm>

namespace shardwise {

NodeTopology::NodeTopology(std::vector<Device> gpus, const std::vector<Device>& nics)
    : m_gpuCount(static_cast<int>(gpus.size())), m_devices(std::move(gpus))
{
    m_devices.insert(m_devices.end(), nics.begin(), nics.end());
    m_paths.resize(m_devices.size() * m_devices.size());
    for (int index = 0; index < deviceCount(); ++index)
        setPath(index, index, {.kind = Path::Kind::Self});
}

void NodeTopology::setPath(int from, int to, Path path)
{
    m_paths.at((from * m_devices.size()) + to) = path;
    m_paths.at((to * m_devices.size()) + from) = path;
}

std::vector<GpuSet> fastGroups(const NodeTopology& node)
{
    std::vector<GpuSet> groups;
    std::vector<bool> grouped(node.gpuCount());
    for (int first = 0; first < node.gpuCount(); ++first) {
        if (grouped[first])
            continue;
        GpuSet group{first};
        grouped[first] = true;
        for (std::size_t next = 0; next < group.size(); ++next) {
            for (int peer = first; peer < node.gpuCount(); ++peer) {
                if (!grouped[peer] && node.path(group[next], peer).isFast()) {
                    grouped[peer] = true;
                    group.push_back(peer);
                }
            }
        }
        std::ranges::sort(group);
        groups.push_back(std::move(group));
    }
    return groups;
}

std::optional<bool> crossesSockets(const NodeTopology& node)
{
    if (!node.showsFastLinks())
        return std::nullopt;
    std::optional<bool> crosses = false;
    for (int gpu = 0; gpu < node.gpuCount(); ++gpu) {
        for (int peer = 0; peer < gpu; ++peer) {
            const Path::Kind kind = node.path(gpu, peer).kind;
            if (kind == Path::Kind::Sys)
                return true;
            if (kind == Path::Kind::SomePcie || kind == Path::Kind::Unknown)
                crosses.reset();
        }
    }
    return crosses;
}

GpuSet gpusFarFromNics(const NodeTopology& node)
{
    GpuSet far;
    for (int gpu = 0; gpu < node.gpuCount() && node.nicCount() > 0; ++gpu) {
        int nic = node.gpuCount();
        while (nic < node.deviceCount() && node.path(gpu, nic).kind == Path::Kind::Sys)
            ++nic;
        if (nic == node.deviceCount())
            far.push_back(gpu);
    }
    return far;
}

} // namespace shardwise
