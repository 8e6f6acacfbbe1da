#include "io/model/ModelFamily.h"

#include "io/JsonText.h"
#include "io/TypedText.h"

#include <QJsonArray>

#include <algorithm>
#include <optional>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

const QJsonObject& catalogue()
{
    static const QJsonObject object = builtInCatalogue(u"families"_s);
    return object;
}

QJsonObject overlaid(QJsonObject base, const QJsonObject& top)
{
    for (auto entry = top.begin(); entry != top.end(); ++entry)
        base.insert(entry.key(), entry.value());
    return base;
}

/// The entry, and before it those that it is like.
QList<QJsonObject> lineageOf(const QJsonObject& entry)
{
    QList<QJsonObject> lineage{entry};
    while (lineage.front().contains(u"like"))
        lineage.prepend(catalogue()[u"families"][lineage.front().value(u"like").toString()].toObject());
    return lineage;
}

std::optional<QJsonObject> findEntry(const QJsonObject& config)
{
    const QJsonObject families = catalogue()[u"families"].toObject();
    const QString type = config[u"model_type"].toString();
    const auto isType = [&](const QJsonValue& name) { return sameName(name.toString(), type); };

    for (auto family = families.begin(); family != families.end(); ++family) {
        QJsonObject entry = family.value().toObject();
        const QJsonArray others = entry.value(u"also").toArray();
        const bool matches =
            type.isEmpty() ? entry.value(u"architectures").toArray().contains(config[u"architectures"][0])
                           : isType(family.key()) || std::any_of(others.begin(), others.end(), isType);
        if (matches)
            return entry;
    }
    return std::nullopt;
}

bool holds(const QJsonObject& conditions, const QJsonObject& config, const QJsonObject& defaults)
{
    const QStringList keys = conditions.keys();
    return std::ranges::all_of(keys, [&](const QString& key) {
        const auto isSet = [](const QJsonValue& value) { return !value.isUndefined() && !value.isNull(); };
        const QJsonValue value = isSet(config[key]) ? config[key] : defaults[key];
        const QJsonValue wanted = conditions[key];
        if (wanted.isNull())
            return !isSet(value);
        return wanted.isArray() ? wanted.toArray().contains(value) : wanted == value;
    });
}

} // namespace

LanguageConfig languageConfigOf(const QJsonObject& outer)
{
    constexpr QStringView typeKey = u"model_type";
    constexpr QStringView tiedKey = u"tie_word_embeddings";
    const QJsonValue wrapper = catalogue()[u"wrappers"][outer[typeKey].toString()];

    for (const QString& key : {u"text_config"_s, u"llm_config"_s, u"language_config"_s}) {
        if (!outer[key].isObject())
            continue;
        QJsonObject inner = outer[key].toObject();
        if (!inner.contains(typeKey))
            inner.insert(typeKey, wrapper[u"text_model_type"].toString(outer[typeKey].toString()));
        // The output head belongs to the wrapper, so its word counts.
        if (outer[tiedKey].isBool()
            && !(wrapper[u"tied_if_either"].toBool() && inner.value(tiedKey).toBool()))
            inner.insert(tiedKey, outer[tiedKey]);
        return {.config = inner, .keyPrefix = key + u'.'};
    }
    return {.config = outer};
}

ModelFamily familyOf(const QJsonObject& config, bool nested)
{
    const auto entry = findEntry(config);
    const QList<QJsonObject> lineage = lineageOf(entry.value_or(catalogue()[u"unknown"].toObject()));

    ModelFamily family{.known = entry.has_value()};
    for (const QJsonObject& ancestor : lineage) {
        family.fields = overlaid(family.fields, ancestor[u"fields"].toObject());
        family.defaults = overlaid(family.defaults, ancestor[u"defaults"].toObject());
        if (nested)
            family.defaults = overlaid(family.defaults, ancestor[u"nested_defaults"].toObject());
    }
    for (const QJsonObject& ancestor : lineage) {
        const QJsonArray cases = ancestor[u"cases"].toArray();
        for (const QJsonValue special : cases) {
            const QJsonObject conditions = special[u"when"].toObject();
            for (auto condition = conditions.begin(); condition != conditions.end(); ++condition) {
                if (condition.value().isBool())
                    family.switches << condition.key();
            }
            if (holds(conditions, config, family.defaults))
                family.fields = overlaid(family.fields, special[u"fields"].toObject());
        }
    }
    return family;
}

} // namespace shardwise::io
