#include "io/cluster/Readers.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace shardwise::io {

Read<Cluster> readLinkStatus(const Paste& paste)
{
    static const QRegularExpression line = pastePattern(
        uR"(^ *+(?:GPU (?<gpu>\d++): |Link \d++: ++(?:(?<rate>\d{1,5}+(?:[.,]\d++)?) ?GB/s|<inactive>)|.{0,80}all links are inactive))"_s);
    std::vector<LinkStatus> gpus;
    QSet<QString> numbers;
    bool found = false;
    for (const QRegularExpressionMatch& match : line.globalMatch(paste.text())) {
        if (!match.hasCaptured(u"gpu")) {
            found = found || !gpus.empty();
            if (!gpus.empty() && match.hasCaptured(u"rate")) {
                ++gpus.back().activeLinks;
                gpus.back().bandwidth += match.captured(u"rate").replace(u',', u'.').toDouble() * gigabyte;
            }
            continue;
        }
        // A repeated GPU index starts a new list. An earlier list without links came from nvidia-smi -L.
        if (numbers.contains(match.captured(u"gpu"))) {
            if (found)
                break;
            gpus.clear();
            numbers.clear();
        }
        numbers.insert(match.captured(u"gpu"));
        gpus.emplace_back();
    }
    return found ? Cluster{.linkStatus = std::move(gpus)} : Cluster();
}

} // namespace shardwise::io
