#include "io/model/ModelFamily.h"

#include "io/JsonText.h"
#include "io/JsonValues.h"
#include "io/TypedText.h"

#include <QJsonArray>

#include <algorithm>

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

/// The entry's "like" ancestors, base first, followed by the entry itself.
QList<QJsonObject> lineageOf(const QJsonObject& entry)
{
    QList<QJsonObject> lineage{entry};
    while (lineage.front().contains(u"like"))
        lineage.prepend(catalogue()[u"families"][lineage.front().value(u"like").toString()].toObject());
    return lineage;
}

QString familyNameOf(const QJsonObject& config)
{
    const QJsonObject families = catalogue()[u"families"].toObject();
    const QString type = config[u"model_type"].toString();
    const auto isType = [&](const QJsonValue& name) { return sameName(name.toString(), type); };

    for (auto family = families.begin(); family != families.end(); ++family) {
        const QJsonObject entry = family.value().toObject();
        const QJsonArray others = entry.value(u"also").toArray();
        const bool matches =
            type.isEmpty() ? entry.value(u"architectures").toArray().contains(config[u"architectures"][0])
                           : isType(family.key()) || std::any_of(others.begin(), others.end(), isType);
        if (matches)
            return family.key();
    }
    return {};
}

bool holds(const QJsonObject& conditions, const QJsonObject& config, const QJsonObject& defaults)
{
    const QStringList keys = conditions.keys();
    return std::ranges::all_of(keys, [&](const QString& key) {
        const QJsonValue value = isSet(config[key]) ? config[key] : defaults[key];
        const QJsonValue wanted = conditions[key];
        if (wanted.isNull())
            return !isSet(value);
        return wanted.isArray() ? wanted.toArray().contains(value) : wanted == value;
    });
}

QJsonObject withDottedKeys(QJsonObject config)
{
    const auto lift = [&config](const QString& prefix, const QJsonValue& section) {
        const QJsonObject entries = section.toObject();
        for (auto entry = entries.begin(); entry != entries.end(); ++entry)
            config.insert(prefix + entry.key(), entry.value());
    };
    const QJsonValue rotary = config.value(u"rope_parameters");
    for (const QJsonValue& section : {rotary, rotary[u"full_attention"], config.value(u"rope_scaling")})
        lift(u"rope_scaling."_s, section);
    for (const QString& key : {u"linear_attn_config"_s, u"sparse_attention_config"_s, u"compress_rates"_s})
        lift(key + u'.', config.value(key));
    // per_layer_config lists only the full-attention layers, with their overrides.
    if (const QJsonValue listed = config.value(u"per_layer_config"); listed.isObject()) {
        const QJsonObject layers = listed.toObject();
        config.insert(u"per_layer_config.head_dim", config.value(u"head_dim"));
        lift(u"per_layer_config."_s, layers.isEmpty() ? QJsonValue() : layers.begin().value());
    }
    return config;
}

} // namespace

QSet<QString> ModelFamily::keys() const
{
    QSet<QString> all;
    for (const QJsonValue rule : fields) {
        const QStringList named = rule.toVariant().toStringList();
        all.unite({named.begin(), named.end()});
    }
    return all;
}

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
        // The output head belongs to the wrapper, so its tie_word_embeddings takes precedence.
        if (outer[tiedKey].isBool()
            && !(wrapper[u"tied_if_either"].toBool() && inner.value(tiedKey).toBool()))
            inner.insert(tiedKey, outer[tiedKey]);
        return {.config = withDottedKeys(inner), .keyPrefix = key + u'.'};
    }
    return {.config = withDottedKeys(outer)};
}

ModelFamily familyOf(const QJsonObject& config, bool nested)
{
    ModelFamily family{.name = familyNameOf(config)};
    const QList<QJsonObject> lineage = lineageOf(
        (family.name.isEmpty() ? catalogue()[u"unknown"] : catalogue()[u"families"][family.name]).toObject());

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
