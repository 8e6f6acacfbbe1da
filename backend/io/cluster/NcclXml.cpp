#include "io/cluster/Readers.h"
#include "text/Format.h"
#include "text/Tr.h"

#include <QHash>
#include <QSet>
#include <QXmlStreamReader>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr int deepestXml = 64;
constexpr int mostLinks = 99;

struct XmlLink {
    QString target;
    int count = 0;
    Path::Kind kind = Path::Kind::NvLink;
    bool toSwitch = false;
};

struct XmlDevice {
    QString busId;
    int cpu = 0; ///< Which `cpu` element it is under.
    std::optional<int> numaNode;
    QList<int> bridges; ///< The `pci` elements above it, outermost first.
    std::optional<int> number;
    QList<XmlLink> links;
};

/// Walks the elements and collects the GPUs, NICs and ports.
class Collector {
public:
    QList<XmlDevice> gpus;
    QList<XmlDevice> nics;
    std::vector<Port> ports;

    void enter(const QXmlStreamReader& xml)
    {
        const auto attribute = [&xml](QStringView name) {
            const QXmlStreamAttributes all = xml.attributes();
            const auto found = std::ranges::find_if(
                all, [name](const QXmlStreamAttribute& each) { return is(each.name(), name); });
            return found == all.end() ? QString() : found->value().toString().toLower();
        };
        const QStringView name = xml.name();
        if (is(name, u"cpu")) {
            const int numa = attribute(u"numaid").toInt();
            m_here = {.cpu = m_here.cpu + 1, .numaNode = numa >= 0 ? std::optional(numa) : std::nullopt};
            m_host = attribute(u"host_hash");
        } else if (is(name, u"pci")) {
            m_here.bridges << ++m_pciCount;
            m_here.busId = m_host + attribute(u"busid");
            if (attribute(u"class").startsWith(u"0x03"))
                current(gpus);
            else if (attribute(u"class").startsWith(u"0x02"))
                current(nics);
        } else if (is(name, u"gpu")) {
            current(gpus).number = attribute(u"dev").toInt();
        } else if (is(name, u"nic")) {
            current(nics);
        } else if (is(name, u"net")) {
            addPort(attribute(u"name"), attribute(u"port"), attribute(u"speed").toDouble() / 1000);
        } else if ((is(name, u"nvlink") || is(name, u"xgmi")) && !gpus.isEmpty()) {
            gpus.back().links << XmlLink{.target = m_host + attribute(u"target"),
                                         .count = std::clamp(attribute(u"count").toInt(), 1, mostLinks),
                                         .kind = is(name, u"xgmi") ? Path::Kind::Xgmi : Path::Kind::NvLink,
                                         .toSwitch = attribute(u"tclass") == u"0x068000"};
        }
    }

    void leave(QStringView name)
    {
        if (is(name, u"pci") && !m_here.bridges.isEmpty())
            m_here.bridges.removeLast();
    }

private:
    /// Avoids counting a device twice: it appears in its `pci` element's class and again as a child.
    XmlDevice& current(QList<XmlDevice>& devices)
    {
        if (devices.isEmpty() || m_here.bridges.isEmpty() || devices.back().bridges != m_here.bridges)
            devices << m_here;
        return devices.back();
    }

    void addPort(const QString& name, const QString& port, double gigabits)
    {
        const QString key = name + u'/' + port;
        if (allowedNetworkGigabits.contains(gigabits) && !m_portKeys.contains(key)) {
            m_portKeys.insert(key);
            ports.push_back({.name = name.toStdString(), .gigabitsPerSecond = gigabits});
        }
    }

    XmlDevice m_here;
    QString m_host;
    int m_pciCount = 0;
    QSet<QString> m_portKeys;
};

Path pciPath(const XmlDevice& one, const XmlDevice& other)
{
    if (one.cpu != other.cpu)
        return {.kind = Path::Kind::Sys};
    // Each `bridges` list ends with the device's own `pci` element.
    const auto shared = std::ranges::mismatch(one.bridges, other.bridges).in1 - one.bridges.begin();
    if (shared == 0)
        return {.kind = Path::Kind::Phb};
    return {.kind = std::max(one.bridges.size(), other.bridges.size()) <= shared + 1 ? Path::Kind::Pix
                                                                                     : Path::Kind::Pxb};
}

/// Adds the NVLink and xGMI paths, and returns whether there were any. A node's NVSwitches count as one.
bool addFastLinks(NodeTopology& node, const QList<XmlDevice>& gpus)
{
    QHash<QString, int> gpuAt;
    for (int gpu = 0; gpu < gpus.size(); ++gpu)
        gpuAt.insert(gpus[gpu].busId, gpu);

    bool any = false;
    std::vector<int> linksToSwitch(gpus.size());
    for (int gpu = 0; gpu < gpus.size(); ++gpu) {
        for (const XmlLink& link : gpus[gpu].links) {
            const int peer = gpuAt.value(link.target, gpu);
            if (link.toSwitch)
                linksToSwitch[gpu] = std::min(mostLinks, linksToSwitch[gpu] + link.count);
            else if (peer != gpu)
                node.setPath(gpu, peer, {.kind = link.kind, .links = link.count});
            any |= link.toSwitch || peer != gpu;
        }
        for (int peer = 0; peer < gpu; ++peer) {
            if (const int links = std::min(linksToSwitch[gpu], linksToSwitch[peer]); links > 0)
                node.setPath(gpu, peer, {.kind = Path::Kind::NvLink, .links = links});
        }
    }
    return any;
}

Cluster clusterOf(Collector found)
{
    Cluster cluster{.portsOfUnknownState = std::move(found.ports)};
    if (found.gpus.isEmpty()) {
        cluster.readingCaveats.insert(Caveat::NoGpusInXml);
        return cluster;
    }
    if (std::ranges::all_of(found.gpus, [](const XmlDevice& gpu) { return gpu.number.has_value(); }))
        std::ranges::stable_sort(found.gpus, {}, &XmlDevice::number);

    const auto named = [](const QList<XmlDevice>& devices, const std::string& prefix) {
        std::vector<Device> list;
        for (const XmlDevice& device : devices)
            list.push_back({.name = prefix + std::to_string(list.size()), .numaNode = device.numaNode});
        return list;
    };
    NodeTopology node(named(found.gpus, "GPU"), named(found.nics, "NIC"));
    const QList<XmlDevice> devices = found.gpus + found.nics;
    for (int device = 0; device < devices.size(); ++device) {
        for (int other = 0; other < device; ++other)
            node.setPath(device, other, pciPath(devices[device], devices[other]));
    }
    node.setShowsFastLinks(addFastLinks(node, found.gpus));
    cluster.node = std::move(node);
    return cluster;
}

} // namespace

Read<Cluster> readNcclXml(const Paste& paste)
{
    static const QRegularExpression root = pastePattern(uR"(<system(?: ++version\b[^<>]*+)?>)"_s);
    const QRegularExpressionMatch start = root.match(paste.text());
    if (!start.hasMatch())
        return {};

    // Starting at the root leaves out any prompt, and any DTD with its entities.
    QXmlStreamReader xml(paste.text().sliced(start.capturedStart()));
    const auto refuse = [&](const QString& cause) {
        const int rootLine = paste.lineOf(QStringView(paste.text()).sliced(start.capturedStart()));
        return paste.refuse(rootLine + static_cast<int>(xml.lineNumber()) - 1, cause);
    };

    Collector found;
    for (int depth = 0; !xml.isEndElement() || depth > 0;) {
        xml.readNext();
        if (xml.hasError())
            return refuse(Tr::tr("the XML is damaged (%1)").arg(text::excerpt(xml.errorString(), 120)));
        if (xml.isEndElement()) {
            --depth;
            found.leave(xml.name());
        } else if (xml.isStartElement()) {
            if (++depth > deepestXml)
                return refuse(
                    Tr::tr("the XML is nested deeper than the limit of %1.").arg(text::number(deepestXml)));
            found.enter(xml);
            if (std::max(found.gpus.size(), found.nics.size()) > mostGpusInMatrix)
                return refuse(found.gpus.size() > mostGpusInMatrix ? tooManyGpus() : tooManyNics());
        }
    }
    return clusterOf(std::move(found));
}

} // namespace shardwise::io
