#include "io/model/ModelConfig.h"

#include "io/Causes.h"
#include "io/JsonValues.h"
#include "io/model/ConfigLayers.h"
#include "io/model/ConfigLimits.h"
#include "text/Tr.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

Embedding readEmbedding(ConfigFields& fields, int hidden)
{
    const int reserved = fields.optionalCount(u"extra_positions", limits::smallCounts).value_or(0);
    return {.vocabulary = fields.count(u"vocabulary", limits::tableSizes),
            .width = fields.optionalCount(u"embedding_width", limits::hiddenSizes).value_or(hidden),
            .learnedPositions = fields.optionalCount(u"positions", limits::tableSizes).value_or(0) + reserved,
            .reservedPositions = reserved,
            .tied = fields.flag(u"tied"),
            .headBias = fields.flag(u"head_bias")};
}

ModelShape readShape(ConfigFields& fields)
{
    ModelShape shape{.hidden = fields.count(u"hidden", limits::hiddenSizes)};
    shape.streams = fields.optionalCount(u"streams", limits::smallCounts).value_or(0);
    readLayers(fields, shape);
    shape.embedding = readEmbedding(fields, shape.hidden);
    shape.norms = {.outsideLayers = fields.count(u"norms_outside", limits::smallCounts),
                   .vectorsEach = fields.count(u"norm_vectors", limits::smallCounts)};
    return shape;
}

bool isOn(const QJsonValue& value)
{
    return isSet(value) && value != QJsonValue(false) && value != QJsonValue(0);
}

/// Keys that are set but unknown to the family, and whose names suggest they affect the parameter count.
std::vector<std::string> unreadStructure(const QJsonObject& config, const ModelFamily& family)
{
    static const QRegularExpression structure(
        u"layer|expert|moe|mamba|ssm|conv|linear|head|hidden|intermediate|dim|rank|kv|attn|attention|ffn|mlp|"
        u"pattern|"
        u"window|chunk|block|shared|latent|index|state|group|bias|norm|parallel|query"_s);
    static const QRegularExpression harmless(
        u"drop|eps|token|rope|rotary|_act|init|coef|scal|router|output_|^_|impl|dtype|cache|fp32|softcap|topk|multiplier"_s);
    const QSet<QString> known = family.keys();
    std::vector<std::string> keys;
    for (auto entry = config.begin(); entry != config.end(); ++entry) {
        const QString key = entry.key();
        if (isOn(entry.value()) && !known.contains(key) && key.contains(structure) && !key.contains(harmless))
            keys.push_back(key.toStdString());
    }
    return keys;
}

/// Keys that mark a later, differently built model that reuses a known `model_type`.
std::vector<std::string> foreignKeys(const QJsonObject& config, const ModelFamily& family)
{
    std::vector<std::string> keys;
    for (const QString& key : family.fields[u"foreign_keys"].toVariant().toStringList()) {
        if (isOn(config[key]))
            keys.push_back(key.toStdString());
    }
    return keys;
}

std::optional<std::string> quantisationOf(const QJsonObject& config)
{
    for (const QStringView key : {u"quantization_config", u"quantization", u"compression_config"}) {
        if (const QJsonValue settings = config[key]; settings.isObject())
            return settings[u"quant_method"].toString().toStdString();
    }
    return std::nullopt;
}

LeftOut leftOutOf(const QJsonObject& outer, const QJsonObject& language, const ModelFamily& family)
{
    const auto describes = [&outer](const QStringList& keys) {
        return std::ranges::any_of(keys, [&](const QString& key) { return outer[key].isObject(); });
    };
    return {.keys =
                !family.name.isEmpty() ? foreignKeys(language, family) : unreadStructure(language, family),
            .quantisation = quantisationOf(outer).or_else([&] { return quantisationOf(language); }),
            .vision = describes({u"vision_config"_s, u"visual"_s, u"vision_tower_config"_s}),
            .audio = describes({u"audio_config"_s, u"speech_config"_s, u"sound_config"_s})};
}

QString notAModelButAnAdapter(const QString& baseModel)
{
    return baseModel.isEmpty()
               ? Tr::tr("this describes a fine-tuning adapter. Open the base model's config.json.")
               : Tr::tr("this describes a fine-tuning adapter. Open the config.json of its base model, %1.")
                     .arg(text::excerpt(baseModel, 120));
}

} // namespace

Read<Model> readModelConfig(const QJsonObject& config, const QString& source, ConfigKeys keys)
{
    if (config.contains(u"weight_map"))
        return refuse(source, Tr::tr("this is an index of weights files. Open the config.json beside it."));
    if (config.contains(u"peft_type"))
        return refuse(source, notAModelButAnAdapter(config[u"base_model_name_or_path"].toString()));
    const auto [language, keyPrefix] = languageConfigOf(config);
    if (language[u"is_encoder_decoder"].toBool())
        return refuse(source,
                      Tr::tr("\"is_encoder_decoder\" is true, and Shardwise reads decoder-only models."));

    QJsonObject named = language;
    if (keys == ConfigKeys::Usual) {
        named.remove(u"model_type");
        named.remove(u"architectures");
    }
    const ModelFamily family = familyOf(named, !keyPrefix.isEmpty());
    ConfigFields fields(language, family, keyPrefix);
    ModelShape shape = readShape(fields);
    if (const auto& fault = fields.firstFault())
        return refuse(source, *fault);

    const LeftOut leftOut = leftOutOf(config, language, family);
    Model model = modelOfShape(std::move(shape), !family.name.isEmpty() && leftOut.keys.empty()
                                                     ? Model::Origin::KnownFamily
                                                     : Model::Origin::UnknownFamily);
    model.family = language[u"model_type"].toString().toStdString();
    model.builtAs = family.name.toStdString();
    model.leftOut = leftOut;
    model.config = QJsonDocument(config).toJson(QJsonDocument::Compact).toStdString();
    if (model.parameters > allowedParameters.most)
        return refuse(source, cause::parametersOutOfRange(model.parameters));
    return model;
}

QJsonObject parsedConfig(const Model& model)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(model.config)).object();
}

QJsonObject configToBuild(const Model& model)
{
    const ModelShape& shape = model.shape;
    if (model.origin == Model::Origin::Size) {
        return {{u"model_type"_s, u"llama"_s},
                {u"num_hidden_layers"_s, shape.layers()},
                {u"hidden_size"_s, shape.hidden},
                {u"intermediate_size"_s, shape.mlpWidth},
                {u"num_attention_heads"_s, shape.attention().heads},
                {u"num_key_value_heads"_s, shape.attention().keyValueHeads},
                {u"vocab_size"_s, shape.embedding.vocabulary}};
    }
    const auto [language, keyPrefix] = languageConfigOf(parsedConfig(model));
    // Drop remote code and the like; the family's `model_type`, set below, names the model instead.
    static const QRegularExpression dropped(
        uR"(\.|^(?:quantization|compression_config|auto_map|architectures|vision_config|_name_or_path))"_s);
    QJsonObject config = language;
    for (const QString& key : language.keys().filter(dropped))
        config.remove(key);
    // For text alone, a vision model's mrope equals plain RoPE.
    if (language[u"rope_scaling"][u"type"] == u"mrope"_s)
        config.remove(u"rope_scaling");
    if (model.origin == Model::Origin::KnownFamily)
        config.insert(u"model_type", QString::fromStdString(model.builtAs));
    config.insert(u"tie_word_embeddings", shape.embedding.tied);
    return config;
}

} // namespace shardwise::io
