#include "io/cluster/Readers.h"

#include <QHash>
#include <QSet>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// A cable, as the port at one of its ends lists it.
struct Cable {
    QString peer;
    QString peerPort;
    bool toAggregationNode = false;
    double gigabits = 0;
};

struct Record {
    QString id;
    QString name;
    bool isSwitch = false;
    QHash<QString, Cable> cableAt;
};

/// A SHARP aggregation node is part of a switch, but is listed as an adapter.
bool namesAggregationNode(QStringView text)
{
    return text.contains(u"Aggregation Node", Qt::CaseInsensitive);
}

/// The link rate in a port's comment: "4xNDR" is 400 Gb/s. 0 if it has none.
double gigabitsIn(const QString& comment)
{
    static const QRegularExpression speed = pastePattern(uR"(\b(\d\d?)x([A-Z]DR(?:10)?)\b[^"]*+$)"_s);
    static const QHash<QString, double> perLane{{u"SDR"_s, 2.5},  {u"DDR"_s, 5},   {u"QDR"_s, 10},
                                                {u"FDR10"_s, 10}, {u"FDR"_s, 14},  {u"EDR"_s, 25},
                                                {u"HDR"_s, 50},   {u"NDR"_s, 100}, {u"XDR"_s, 200}};
    const QRegularExpressionMatch match = speed.match(comment.right(200));
    return match.capturedView(1).toInt() * perLane.value(match.captured(2).toUpper());
}

QList<Record> readRecords(const Paste& paste)
{
    static const QRegularExpression line = pastePattern(
        uR"re(^ *+(?:(?<type>Switch|Ca|Hca|Rt) ++\d++ ++"(?<id>[^"\n]++)"(?:[^"\n]*+"(?<name>[^"\n]*+)")?)re"
        uR"re(|\[(?<port>\d++)\][^"\n]*+"(?<peer>[^"\n]++)"\[(?<peerPort>\d++)\](?<comment>.*+)))re"_s);
    QList<Record> records;
    for (const QRegularExpressionMatch& match : line.globalMatch(paste.text())) {
        if (match.hasCaptured(u"type")) {
            const QStringView type = match.capturedView(u"type");
            records << Record{.id = match.captured(u"id").toUpper(),
                              .name = match.captured(u"name"),
                              .isSwitch = is(type, u"Switch") || is(type, u"Rt")};
        } else if (!records.isEmpty()) {
            const QString comment = match.captured(u"comment");
            records.back().cableAt.insert(match.captured(u"port"),
                                          {.peer = match.captured(u"peer").toUpper(),
                                           .peerPort = match.captured(u"peerPort"),
                                           .toAggregationNode = namesAggregationNode(comment),
                                           .gigabits = gigabitsIn(comment)});
        }
    }
    return records;
}

/// Also adds the host adapters that are cabled to the switch to `adapters`.
Switch readSwitch(const Record& record, const QHash<QString, const Record*>& recordOf,
                  QSet<QString>& adapters, std::set<Caveat>& caveats)
{
    Switch result{.name = (record.name.isEmpty() ? record.id : record.name).toStdString()};
    for (const Cable& cable : record.cableAt) {
        const Record* peer = recordOf.value(cable.peer);
        double gigabits = cable.gigabits;
        if (peer == nullptr) {
            caveats.insert(Caveat::FabricCutOff);
        } else if (const double back = peer->cableAt.value(cable.peerPort).gigabits;
                   back > 0 && back != gigabits) {
            caveats.insert(Caveat::LinkEndsDisagree);
            gigabits = gigabits > 0 ? std::min(gigabits, back) : back;
        }

        if (peer != nullptr ? peer->isSwitch : !cable.peer.startsWith(u'H')) {
            result.uplinkGigabitsPerSecond += gigabits;
        } else if (!cable.toAggregationNode) {
            adapters.insert(cable.peer);
            ++result.hosts;
            result.hostGigabitsPerSecond += gigabits;
        }
    }
    return result;
}

} // namespace

Read<Cluster> readFabric(const Paste& paste)
{
    const QList<Record> records = readRecords(paste);
    if (records.isEmpty())
        return {};
    QHash<QString, const Record*> recordOf;
    for (const Record& record : records)
        recordOf.insert(record.id, &record);

    Cluster cluster;
    QSet<QString> adapters;
    for (const Record& record : records) {
        if (recordOf.value(record.id) != &record)
            continue;
        if (record.isSwitch)
            cluster.switches.push_back(readSwitch(record, recordOf, adapters, cluster.readingCaveats));
        else if (!namesAggregationNode(record.name))
            adapters.insert(record.id);
    }
    cluster.hostAdapters = static_cast<int>(adapters.size());
    return cluster;
}

} // namespace shardwise::io
