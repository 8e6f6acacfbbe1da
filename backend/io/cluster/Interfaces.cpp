#include "io/cluster/Readers.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace shardwise::io {

Read<Cluster> readInterfaces(const Paste& paste)
{
    // `ip -o link` joins an interface's two lines with a backslash.
    static const QRegularExpression interface =
        pastePattern(uR"(^ *+\d++: ++([^\s:]++): ++<[^>\n]*+>[^\\\n]*+\\?\s*+link/(\w++))"_s);
    static const QRegularExpression madeBySoftware =
        pastePattern(uR"(@|^(?:docker|veth|br-|virbr|cni|cali|flannel|tun|tap|bond|dummy))"_s);

    bool found = false;
    QSet<QString> infiniBand;
    QSet<QString> ethernet;
    for (const QRegularExpressionMatch& match : interface.globalMatch(paste.text())) {
        found = true;
        const QString name = match.captured(1).toLower();
        if (name.contains(madeBySoftware))
            continue;
        if (is(match.capturedView(2), u"infiniband"))
            infiniBand.insert(name);
        else if (is(match.capturedView(2), u"ether"))
            ethernet.insert(name);
    }
    if (!found)
        return {};
    return Cluster{.interfaceCount = static_cast<int>((infiniBand.isEmpty() ? ethernet : infiniBand).size())};
}

} // namespace shardwise::io
