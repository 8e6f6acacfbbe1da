#include "text/cluster/PathText.h"

#include "core/cluster/Wiring.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/Tr.h"
#include "text/cluster/ClusterText.h"

using namespace Qt::StringLiterals;

namespace shardwise::text {

QString deviceName(const NodeTopology& node, int device)
{
    QString name = excerpt(node.device(device).name, 16);
    return name.startsWith(u"GPU") || name.startsWith(u"NIC") ? name.insert(3, u' ') : name;
}

QString pathMeaning(Path::Kind kind)
{
    using enum Path::Kind;
    switch (kind) {
    case Self: return Tr::tr("the device itself");
    case NvLink: return u"NVLink"_s;
    case Xgmi: return Tr::tr("AMD's direct link");
    case SomePcie: return u"PCIe"_s;
    case Pix: return Tr::tr("one PCIe switch");
    case Pxb: return Tr::tr("several PCIe switches");
    case Phb: return Tr::tr("the CPU's host bridge");
    case Node: return Tr::tr("two PCIe bridges of one CPU");
    case Sys: return Tr::tr("the link between CPUs");
    case Unknown: break;
    }
    return Tr::tr("not in the paste");
}

QString describePath(const NodeTopology& node, int from, int to, const GpuType& gpu)
{
    const Path path = node.path(from, to);
    const QString ends = Tr::tr("%1 to %2").arg(deviceName(node, from), deviceName(node, to));
    if (path.kind == Path::Kind::Self || path.kind == Path::Kind::Unknown)
        return Tr::tr("%1: %2.").arg(ends, pathMeaning(path.kind));

    const QString rate = bandwidth(pathBandwidth(path, gpu));
    if (path.isFast())
        return Tr::tr("%1: %2. That is %Ln link(s), at %3 one way.", nullptr, path.links)
            .arg(ends, pathName(path), rate);
    const QString way =
        Tr::tr("%1: %2. It crosses %3, at about %4.").arg(ends, pathName(path), pathMeaning(path.kind), rate);
    const bool betweenGpus = std::max(from, to) < node.gpuCount();
    return paragraph({way, betweenGpus && path.kind == Path::Kind::Sys ? Tr::tr("Keep it out of a TP group.")
                                                                       : QString()});
}

} // namespace shardwise::text
