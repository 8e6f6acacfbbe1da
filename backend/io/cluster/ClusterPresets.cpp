#include "io/cluster/ClusterPresets.h"

#include "io/JsonText.h"
#include "io/TextFile.h"
#include "io/cluster/ClusterSource.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace shardwise::io {

const QList<ClusterPreset>& clusterPresets()
{
    static const QList<ClusterPreset> presets = [] {
        QList<ClusterPreset> list;
        const QJsonArray entries = builtInCatalogue(u"clusters"_s).value(u"clusters").toArray();
        for (const QJsonValue entry : entries) {
            list << ClusterPreset{
                .name = entry[u"name"].toString(),
                .facts = entry[u"facts"].toString(),
                .gpu = entry[u"gpu"].toString(),
                .text = readTextFile(u":/catalogues/clusters/"_s + entry[u"file"].toString(), largestPaste)
                            .value()};
        }
        return list;
    }();
    return presets;
}

} // namespace shardwise::io
