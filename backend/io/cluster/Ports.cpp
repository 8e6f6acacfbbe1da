#include "io/cluster/Readers.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr Range allowedRates{.least = 0, .most = 100'000};

/// The fields of a port so far. grep may have removed lines, so a repeated field also starts a new port.
struct Draft {
    QString name;
    std::optional<bool> active;
    std::optional<double> rate;
    std::optional<Port::Layer> layer;
};

void finish(Draft& draft, Cluster& cluster)
{
    if (draft.rate) {
        (draft.active ? cluster.ports : cluster.portsOfUnknownState)
            .push_back({.name = draft.name.toLower().toStdString(),
                        .gigabitsPerSecond = *draft.rate,
                        .layer = draft.layer.value_or(Port::Layer::Unknown),
                        .active = draft.active.value_or(true)});
    }
    draft = {};
}

template <typename Value>
void set(std::optional<Value> Draft::* field, Value value, Draft& draft, Cluster& cluster)
{
    if (draft.*field)
        finish(draft, cluster);
    draft.*field = value;
}

} // namespace

Read<Cluster> readPorts(const Paste& paste)
{
    static const QRegularExpression line = pastePattern(
        uR"(^ *+(?:(?:CA|Infiniband device):? ++['"‘’](?<device>[^'"‘’\n]++)['"‘’](?: ++port ++(?<itsPort>\d++))?)"
        uR"(|Port (?<port>\d++):|State: *+(?:\d++: *+)?(?<state>\w++)|Rate: *+(?<rate>\S++)|Link[ _]layer: *+(?<layer>\w++)))"_s);

    Cluster cluster;
    QString device;
    Draft draft;
    for (const QRegularExpressionMatch& match : line.globalMatch(paste.text())) {
        if (match.hasCaptured(u"state")) {
            set(&Draft::active, is(match.capturedView(u"state"), u"Active"), draft, cluster);
        } else if (match.hasCaptured(u"layer")) {
            const bool ethernet = is(match.capturedView(u"layer"), u"Ethernet");
            set(&Draft::layer, ethernet ? Port::Layer::Ethernet : Port::Layer::InfiniBand, draft, cluster);
        } else if (match.hasCaptured(u"rate")) {
            bool valid = false;
            const double rate = match.captured(u"rate").replace(u',', u'.').toDouble(&valid);
            if (!valid || !allowedRates.contains(rate))
                return paste.refuse(QStringView(paste.text()).sliced(match.capturedStart()),
                                    Tr::tr("\"%1\" is not a port's rate in Gb/s, such as 400.")
                                        .arg(text::excerpt(match.capturedView(u"rate"))));
            set(&Draft::rate, rate, draft, cluster);
        } else {
            finish(draft, cluster);
            device = match.hasCaptured(u"device") ? match.captured(u"device") : device;
            const QString port = match.captured(u"port") + match.captured(u"itsPort");
            draft.name = port.isEmpty() || port == u"1" || device.isEmpty() ? device : device + u'/' + port;
        }
    }
    finish(draft, cluster);
    return cluster;
}

} // namespace shardwise::io
