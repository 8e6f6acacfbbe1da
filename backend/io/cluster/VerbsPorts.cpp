#include "io/cluster/Readers.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// Names a port the same way as the ibstat reader.
std::string portName(const QString& device, const QString& port)
{
    return (port == u"1" ? device : device + u'/' + port).toLower().toStdString();
}

void readDeviceInfo(const Paste& paste, Cluster& cluster)
{
    static const QRegularExpression line = pastePattern(
        uR"(^ *+(?:hca_id: *+(?<device>\S++)|port: *+(?<port>\d++)|state: *+PORT_(?<state>\w++)|link_layer: *+(?<layer>\w++))"
        uR"(|active_width: *+(?<lanes>\d\d?)X|active_speed: *+(?<speed>\d{1,4}+(?:[.,]\d++)?) ?Gbps))"_s);
    QString device;
    QString number = u"1"_s;
    bool open = false; // Set by "state:", the first line of a port.
    double lanes = 0;
    for (const QRegularExpressionMatch& match : line.globalMatch(paste.text())) {
        if (match.hasCaptured(u"device")) {
            device = match.captured(u"device");
            number = u"1"_s;
            open = false;
        } else if (match.hasCaptured(u"port")) {
            number = match.captured(u"port");
        } else if (match.hasCaptured(u"state")) {
            open = true;
            cluster.ports.push_back({.name = device.isEmpty() ? std::string() : portName(device, number),
                                     .active = is(match.capturedView(u"state"), u"ACTIVE")});
        } else if (match.hasCaptured(u"lanes")) {
            lanes = match.capturedView(u"lanes").toDouble();
        } else if (open && match.hasCaptured(u"speed")) {
            cluster.ports.back().gigabitsPerSecond =
                lanes * match.captured(u"speed").replace(u',', u'.').toDouble();
        } else if (open && cluster.ports.back().layer == Port::Layer::Unknown) {
            const bool ethernet = is(match.capturedView(u"layer"), u"Ethernet");
            cluster.ports.back().layer = ethernet ? Port::Layer::Ethernet : Port::Layer::InfiniBand;
        }
    }
}

void readNetworkDevices(const Paste& paste, Cluster& cluster)
{
    // With -v, the card's name and firmware stand between the device and its port.
    static const QRegularExpression line = pastePattern(
        uR"(^ *+(?:[\da-f]{4}:\S++ ++)?(\w++) (?:[^\n]{0,300} )?port (\d++) *+(?:\([^)\n]*+\) *+)?==> *+(\S++) *+\((Up|Down)\))"_s);
    for (const QRegularExpressionMatch& match : line.globalMatch(paste.text())) {
        const bool infiniBand = match.capturedView(3).startsWith(u"ib", Qt::CaseInsensitive);
        cluster.ports.push_back({.name = portName(match.captured(1), match.captured(2)),
                                 .layer = infiniBand ? Port::Layer::InfiniBand : Port::Layer::Ethernet,
                                 .active = is(match.capturedView(4), u"Up")});
    }
}

} // namespace

Read<Cluster> readVerbsPorts(const Paste& paste)
{
    // Prefer ibv_devinfo to ibdev2netdev: an interface can be down while its port is active.
    Cluster cluster;
    readDeviceInfo(paste, cluster);
    if (cluster.ports.empty())
        readNetworkDevices(paste, cluster);
    return cluster;
}

} // namespace shardwise::io
