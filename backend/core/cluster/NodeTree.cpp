#include "core/cluster/NodeTree.h"

#include <algorithm>

namespace shardwise {
namespace {

using Devices = std::vector<int>;

/// Puts each device into the first set that `takes` accepts, or into a new set.
std::vector<Devices> sortInto(const Devices& devices, auto takes)
{
    std::vector<Devices> sets;
    for (const int device : devices) {
        const auto set =
            std::ranges::find_if(sets, [&](const Devices& members) { return takes(members, device); });
        if (set == sets.end())
            sets.push_back({device});
        else
            set->push_back(device);
    }
    return sets;
}

/// Whether two devices are on different sockets. If NVLink hides the path, their distances to a NIC tell.
bool areApart(const NodeTopology& node, int one, int other)
{
    const auto kind = [&node](int from, int to) { return node.path(from, to).kind; };
    for (int nic = node.gpuCount(); nic < node.deviceCount() && node.path(one, other).isFast(); ++nic) {
        const bool known = kind(one, nic) != Path::Kind::Unknown && kind(other, nic) != Path::Kind::Unknown;
        if (known && (kind(one, nic) == Path::Kind::Sys) != (kind(other, nic) == Path::Kind::Sys))
            return true;
    }
    return kind(one, other) == Path::Kind::Sys;
}

bool sharesSocket(const NodeTopology& node, const Devices& members, int device)
{
    const auto numaNode = node.device(device).numaNode;
    if (const auto theirs = node.device(members.front()).numaNode; numaNode && theirs)
        return numaNode == theirs;
    const auto isFar = [&](int member) { return areApart(node, member, device); };
    const auto isNearGpu = [&](int member) { return member < node.gpuCount() && !isFar(member); };
    return std::ranges::none_of(members, isFar)
           || (device >= node.gpuCount() && std::ranges::any_of(members, isNearGpu));
}

bool sharesSwitch(const NodeTopology& node, int one, int other)
{
    const Path::Kind kind = node.path(one, other).kind;
    return kind == Path::Kind::Pix || kind == Path::Kind::Pxb;
}

/// NVLink hides the PCIe path between two GPUs, so a shared switch is inferred from a NIC next to both.
std::vector<Devices> switchesOf(const NodeTopology& node, const Devices& socket)
{
    return sortInto(socket, [&](const Devices& members, int device) {
        return std::ranges::any_of(members, [&](int member) {
            return sharesSwitch(node, member, device) || std::ranges::any_of(socket, [&](int third) {
                       return sharesSwitch(node, member, third) && sharesSwitch(node, third, device);
                   });
        });
    });
}

} // namespace

std::vector<Socket> socketsOf(const NodeTopology& node)
{
    Devices all(node.deviceCount());
    for (int device = 0; device < node.deviceCount(); ++device)
        all[device] = device;

    std::vector<Socket> sockets;
    for (const Devices& members :
         sortInto(all, [&](const Devices& set, int device) { return sharesSocket(node, set, device); })) {
        Socket& socket = sockets.emplace_back(Socket{.numaNode = node.device(members.front()).numaNode});
        for (const Devices& together : switchesOf(node, members)) {
            const bool isSwitch = together.size() > 1 && together.front() < node.gpuCount();
            Branch& branch = isSwitch ? socket.switches.emplace_back() : socket.direct;
            for (const int device : together)
                (device < node.gpuCount() ? branch.gpus : branch.nics).push_back(device);
        }
    }
    return sockets;
}

NodeTopology firstDevices(const NodeTopology& node, int gpusKept, int nicsKept)
{
    Devices kept;
    std::vector<Device> gpus;
    std::vector<Device> nics;
    for (int device = 0; device < node.deviceCount(); ++device) {
        const bool gpu = device < node.gpuCount();
        if (gpu ? device < gpusKept : device - node.gpuCount() < nicsKept) {
            kept.push_back(device);
            (gpu ? gpus : nics).push_back(node.device(device));
        }
    }
    NodeTopology part(gpus, nics);
    part.setShowsFastLinks(node.showsFastLinks());
    for (int device = 0; device < part.deviceCount(); ++device) {
        for (int other = 0; other < device; ++other)
            part.setPath(device, other, node.path(kept[device], kept[other]));
    }
    return part;
}

} // namespace shardwise
