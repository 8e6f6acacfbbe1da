#include "io/serve/ServingAccuracy.h"

#include "io/JsonText.h"

#include <QVariant>

using namespace Qt::StringLiterals;

namespace shardwise::io {

const ServingAccuracy& servingAccuracy()
{
    static const ServingAccuracy accuracy = [] {
        const QJsonObject table = builtInCatalogue(u"serving-accuracy"_s);
        const auto errorOf = [&table](QStringView key) {
            const QJsonValue row = table[key];
            return ServingError{row[u"runs"].toInt(), row[u"models"].toInt(),
                                row[u"error_percent"].toDouble(), row[u"likely_factor"].toDouble(1)};
        };
        return ServingAccuracy{.dense = errorOf(u"tpot_dense"),
                               .experts = errorOf(u"tpot_experts"),
                               .throughput = errorOf(u"throughput"),
                               .firstToken = errorOf(u"ttft"),
                               .cache = errorOf(u"cache"),
                               .gpus = table[u"gpus"].toVariant().toStringList()};
    }();
    return accuracy;
}

} // namespace shardwise::io
