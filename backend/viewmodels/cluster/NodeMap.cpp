#include "viewmodels/cluster/NodeMap.h"

#include "core/cluster/Wiring.h"
#include "text/Format.h"
#include "text/cluster/ClusterText.h"
#include "text/cluster/PathText.h"

#include <QHash>

#include <map>

using namespace Qt::StringLiterals;

// Boxes are first placed in slots, one GPU wide each, and then scaled to fractions of the total width.
namespace shardwise {
namespace {

constexpr double socketMargin = 0.15;

QString socketName(const std::vector<Socket>& sockets, int index)
{
    // Without affinities, a single group may really be two CPUs. More than two groups are NUMA nodes.
    if (sockets.size() == 1 && !sockets.front().numaNode)
        return NodeMap::tr("Host");
    if (sockets.size() <= 2)
        return NodeMap::tr("CPU %1").arg(index);
    const auto numaNode = sockets[index].numaNode;
    return numaNode ? NodeMap::tr("NUMA %1").arg(*numaNode) : NodeMap::tr("NUMA ?");
}

} // namespace

void NodeMap::show(const std::optional<NodeTopology>& node, const std::optional<GpuType>& gpu)
{
    m_gpu = gpu;
    m_node = node ? firstDevices(*node, mostGpusShown, mostNicsShown) : NodeTopology({}, {});
    m_allGpus = node ? node->gpuCount() : 0;
    m_allNics = node ? node->nicCount() : 0;
    m_boxes.clear();
    m_fastLinks.clear();
    m_boxOfDevice.fill(-1, m_node.deviceCount());
    m_nvSwitchOfGpu.fill(-1, gpuCount());
    for (int device = 0; device < gpuCount(); ++device)
        m_boxOfDevice[device] = addBox(Gpu, text::deviceName(m_node, device), 0, 1);

    const std::vector<Socket> sockets = socketsOf(m_node);
    double slot = 0;
    for (int index = 0; index < std::ssize(sockets); ++index)
        addSocket(sockets[index], socketName(sockets, index), slot);
    addFastLinks();
    describeGpus();
    for (NodeBox& box : m_boxes) {
        box.center /= slot;
        box.span /= slot;
    }
    emit changed();
}

int NodeMap::addBox(Kind kind, const QString& label, double from, double to)
{
    m_boxes << NodeBox{.kind = kind, .label = label, .center = (from + to) / 2, .span = to - from};
    return static_cast<int>(m_boxes.size()) - 1;
}

void NodeMap::addNics(const std::vector<int>& nics, Kind kind, double center, int above)
{
    if (nics.empty())
        return;
    QStringList names;
    for (const int nic : nics) {
        names << text::deviceName(m_node, nic);
        m_boxOfDevice[nic] = static_cast<int>(m_boxes.size());
    }
    const int box = addBox(
        kind, names.size() == 1 ? names.front() : tr("%Ln NIC(s)", nullptr, static_cast<int>(names.size())),
        center - 0.5, center + 0.5);
    m_boxes[box].above = above;
    m_boxes[box].speech =
        tr("%1, on %2.")
            .arg(text::shortListOf(names), kind == CpuNics ? m_boxes[above].label : tr("a PCIe switch"));
}

void NodeMap::placeGpus(const GpuSet& gpus, double& slot, int above)
{
    for (const int gpu : gpus) {
        m_boxes[gpu].center = slot + 0.5;
        m_boxes[gpu].above = above;
        slot += 1;
    }
}

void NodeMap::addSocket(const Socket& socket, const QString& name, double& slot)
{
    const int cpu = addBox(Cpu, name, 0, 0);
    const double start = slot;
    slot += socketMargin;
    placeGpus(socket.direct.gpus, slot, cpu);
    std::size_t gpus = socket.direct.gpus.size();
    double end = slot;
    for (const Branch& branch : socket.switches) {
        const int box = addBox(PcieSwitch, u"PCIe"_s, slot, slot + static_cast<double>(branch.gpus.size()));
        m_boxes[box].above = cpu;
        m_boxes[box].speech = tr("A PCIe switch on %1, for GPUs %2.").arg(name, text::gpuRanges(branch.gpus));
        placeGpus(branch.gpus, slot, box);
        // NICs have a row of their own, and sit between the wires of two GPUs.
        const bool between = branch.gpus.size() > 1;
        addNics(branch.nics, SwitchNics, between ? slot - 1 : slot, box);
        end = branch.nics.empty() || between ? slot : slot + 0.4;
        gpus += branch.gpus.size();
    }
    slot = std::max(end, start + 1) + socketMargin;
    m_boxes[cpu].center = (start + slot) / 2;
    m_boxes[cpu].span = slot - start;
    m_boxes[cpu].speech = tr("%1, with %2.").arg(name, text::gpuCount(static_cast<int>(gpus)));
    addNics(socket.direct.nics, CpuNics, (start + slot) / 2, cpu);
}

void NodeMap::addFastLinks()
{
    for (const GpuSet& group : fastGroups(m_node)) {
        if (isSwitched(m_node, group)) {
            const auto [left, right] =
                std::ranges::minmax(group, {}, [this](int gpu) { return m_boxes[gpu].center; });
            const int box =
                addBox(NvSwitch, u"NVSwitch"_s, m_boxes[left].center - 0.5, m_boxes[right].center + 0.5);
            m_boxes[box].speech = tr("An NVSwitch joins GPUs %1.").arg(text::gpuRanges(group));
            for (const int gpu : group) {
                m_nvSwitchOfGpu[gpu] = box;
                m_fastLinks << QPoint(gpu, box);
            }
            continue;
        }
        for (const int gpu : group) {
            for (const int peer : group) {
                if (peer > gpu && m_node.path(gpu, peer).isFast())
                    m_fastLinks << QPoint(gpu, peer);
            }
        }
    }
}

void NodeMap::describeGpus()
{
    for (int gpu = 0; gpu < gpuCount(); ++gpu) {
        GpuSet peers;
        for (int peer = 0; peer < gpuCount(); ++peer) {
            if (m_node.path(gpu, peer).isFast())
                peers.push_back(peer);
        }
        NodeBox& box = m_boxes[gpu];
        const NodeBox& above = m_boxes[box.above];
        box.fast = !peers.empty();
        box.speech = text::paragraph(
            {tr("%1, on %2.").arg(box.label, above.kind == Cpu ? above.label : m_boxes[above.above].label),
             box.fast ? tr("Fast links to GPUs %1.").arg(text::gpuRanges(peers))
                      : (m_node.showsFastLinks() ? tr("No fast link.") : tr("Its fast links are unknown."))});
    }
}

QStringList NodeMap::deviceNames() const
{
    QStringList names;
    for (int device = 0; device < m_node.deviceCount(); ++device)
        names << text::deviceName(m_node, device);
    return names;
}

QString NodeMap::size() const
{
    const QString all = tr("%1, %Ln NIC(s)", nullptr, m_allNics).arg(text::gpuCount(m_allGpus));
    return m_allGpus + m_allNics > m_node.deviceCount()
               ? tr("%1; up to %2 of each shown").arg(all).arg(mostGpusShown)
               : all;
}

QList<Listing> NodeMap::cells() const
{
    QList<Listing> list;
    for (int row = 0; row < m_node.deviceCount(); ++row) {
        for (int gpu = 0; gpu < gpuCount(); ++gpu) {
            const QString name = text::pathName(m_node.path(row, gpu));
            const QString bare = tr("%1 to %2: %3, %4.")
                                     .arg(text::deviceName(m_node, row), text::deviceName(m_node, gpu), name,
                                          text::pathMeaning(m_node.path(row, gpu).kind));
            list << Listing{name, m_gpu ? text::describePath(m_node, row, gpu, *m_gpu) : bare};
        }
    }
    return list;
}

QList<Listing> NodeMap::legend() const
{
    std::map<Path::Kind, Path> kinds;
    for (int row = 0; row < m_node.deviceCount(); ++row) {
        for (int gpu = 0; gpu < std::min(row, gpuCount()); ++gpu)
            kinds.emplace(m_node.path(row, gpu).kind, m_node.path(row, gpu));
    }
    QList<Listing> list;
    for (const auto& [kind, path] : kinds)
        list << Listing{text::pathName(path), text::pathMeaning(kind)};
    return list;
}

int NodeMap::speedOf(const QString& cellName)
{
    static const QHash<QString, Speed> speeds{
        {u"XGMI"_s, Fast},     {u"PIX"_s, Near},      {u"PXB"_s, Near}, {u"PHB"_s, Middling},
        {u"NODE"_s, Middling}, {u"PCIE"_s, Middling}, {u"SYS"_s, Slow}};
    return cellName.startsWith(u"NV") ? Fast : speeds.value(cellName, NoPath);
}

QList<int> NodeMap::route(int cell) const
{
    if (cell < 0 || cell >= m_node.deviceCount() * gpuCount())
        return {};
    const int from = cell / gpuCount();
    const int to = cell % gpuCount();
    if (m_node.path(from, to).isFast())
        return m_nvSwitchOfGpu[to] < 0 ? QList<int>{from, to} : QList<int>{from, m_nvSwitchOfGpu[to], to};

    // Walk up the PCIe tree from both ends, until the paths meet or both reach their CPUs.
    QList<int> up;
    for (int box = m_boxOfDevice[from]; box >= 0; box = m_boxes[box].above)
        up << box;
    QList<int> down;
    for (int box = to; box >= 0; box = m_boxes[box].above) {
        if (const qsizetype meeting = up.indexOf(box); meeting >= 0)
            return up.first(meeting + 1) + down;
        down.prepend(box);
    }
    return up + down;
}

} // namespace shardwise
