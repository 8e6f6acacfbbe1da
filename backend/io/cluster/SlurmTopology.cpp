#include "io/cluster/NodeCensus.h"
#include "io/cluster/Readers.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {

Read<Cluster> readSlurmTopology(const Paste& paste)
{
    // A backslash carries a definition over to the next line.
    static const QRegularExpression definition =
        pastePattern(uR"(^ *+(Switch|Block)Name *+= *+([^\s#]++)((?:[^#\\\n]++|\\ *+\n?)*+))"_s);
    static const QRegularExpression nodeList = pastePattern(uR"((?<![\w=])Nodes *+= *+"?+([^\s"\\(]*+))"_s);
    // scontrol also lists nodes for a non-leaf switch: all those below it.
    static const QRegularExpression aboveLeaves =
        pastePattern(uR"((?<![\w=])(?:Level *+= *+[1-9]|Switches *+= *+"?+\w))"_s);

    const QString& text = paste.textWithComments(definition);
    Cluster cluster;
    NodeCensus nodes;
    for (const QRegularExpressionMatch& match : definition.globalMatch(text)) {
        const QString list = nodeList.match(match.captured(3)).captured(1);
        const auto count = nodes.add(list);
        if (!count)
            return paste.refuse(QStringView(text).sliced(match.capturedStart()), count.error());
        if (is(match.capturedView(1), u"Switch"))
            cluster.switches.push_back({.name = utf8(match.capturedView(2)),
                                        .hosts = match.capturedView(3).contains(aboveLeaves) ? 0 : *count});
    }
    cluster.nodesInTopology = nodes.count();
    return cluster;
}

} // namespace shardwise::io
