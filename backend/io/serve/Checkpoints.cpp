#include "io/serve/Checkpoints.h"

#include "io/JsonValues.h"
#include "io/model/ModelConfig.h"
#include "io/model/ModelFamily.h"
#include "io/model/ModelPresets.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QJsonValue firstOf(const QJsonObject& object, const QStringList& keys)
{
    for (const QString& key : keys) {
        if (isSet(object[key]))
            return object[key];
    }
    return {};
}

/// An encoder's layers have attention and an MLP of two matrices.
double visionParametersOf(const QJsonObject& vision)
{
    const auto size = [&vision](const QStringList& keys) {
        return std::clamp(firstOf(vision, keys).toDouble(), 0.0, 1e5);
    };
    const double hidden = size({u"vt_hidden_size"_s, u"embed_dim"_s, u"hidden_size"_s});
    const double inner = size({u"vt_intermediate_size"_s, u"intermediate_size"_s});
    return size({u"vt_num_hidden_layers"_s, u"num_hidden_layers"_s, u"depth"_s}) * hidden
           * ((4 * hidden) + (2 * (inner > 0 ? inner : 4 * hidden)));
}

/// Whether the checkpoint leaves this part unquantised in most layers. A few such layers weigh little.
bool keepsWide(const QJsonObject& settings, const QRegularExpression& part, int layers)
{
    const QStringList names =
        firstOf(settings, {u"ignore"_s, u"modules_to_not_convert"_s, u"exclude_modules"_s})
            .toVariant()
            .toStringList();
    static const QRegularExpression aside(u"norm|vis|mtp"_s);
    static const QRegularExpression ofOneLayer(uR"(layers\.(\d+))"_s);
    QSet<QString> single;
    for (const QString& name : names.filter(part)) {
        const QRegularExpressionMatch layer = ofOneLayer.match(name);
        if (!name.contains(aside) && !layer.hasMatch())
            return true;
        if (!name.contains(aside))
            single << layer.captured(1);
    }
    return 2 * single.size() > layers;
}

void readQuantisation(const QJsonObject& settings, const Model& model, Checkpoint& checkpoint)
{
    const QJsonObject groups = settings[u"config_groups"].toObject();
    const QJsonObject group = groups.isEmpty() ? settings : groups.begin()->toObject()[u"weights"].toObject();
    const QString method = (settings[u"quant_method"].toString() + settings[u"quant_algo"].toString()
                            + settings[u"format"].toString())
                               .toLower();
    const int bits = firstOf(group, {u"num_bits"_s, u"bits"_s, u"w_bit"_s})
                         .toInt(settings[u"load_in_4bit"].toBool() ? 4 : 0);
    if (method.contains(u"mxfp4"))
        checkpoint.format = WeightFormat::Mxfp4;
    else if (method.contains(u"fp4") || (bits == 4 && group[u"type"] == u"float"_s))
        checkpoint.format = WeightFormat::Nvfp4;
    else if (bits > 0 && bits <= 4)
        checkpoint.format = WeightFormat::Int4;
    else if (bits == 8 || method.contains(u"fp8") || settings[u"load_in_8bit"].toBool())
        checkpoint.format = WeightFormat::Fp8; // 8-bit integers take as much room.
    if (const int size = group[u"group_size"].toInt(); size >= 8)
        checkpoint.groupSize = size;
    checkpoint.inBlocks =
        checkpoint.format == WeightFormat::Fp8
        && (settings[u"weight_block_size"].isArray() || group[u"block_structure"].isArray());

    static const QRegularExpression attention(uR"(self_attn(\W*$|\.[qo]_))"_s);
    static const QRegularExpression mlps(uR"(shared_expert(?!_gate)|mlp\W+(gate\W+)?(up|down))"_s);
    const int layers = model.shape.layers();
    checkpoint.attention = !keepsWide(settings, attention, layers);
    checkpoint.mlps = !keepsWide(settings, mlps, layers);
}

} // namespace

Checkpoint checkpointOf(const Model& model)
{
    QJsonObject outer = parsedConfig(model);
    const QJsonObject published = publishedOf(model).config;
    for (auto entry = published.begin(); entry != published.end(); ++entry)
        outer.insert(entry.key(), entry.value());
    const QJsonObject language = languageConfigOf(outer).config;
    const auto stated = [&](const QStringList& keys) {
        const QJsonValue own = firstOf(language, keys);
        return own.isNull() ? firstOf(outer, keys) : own;
    };

    Checkpoint checkpoint{.wideState =
                              stated({u"mamba_ssm_dtype"_s, u"mamba_ssm_cache_dtype"_s}) == u"float32"_s,
                          .visionParameters = visionParametersOf(outer[u"vision_config"].toObject()),
                          .longestContext = model.shape.embedding.longestSequence()};
    double longest = stated({u"max_position_embeddings"_s, u"seq_length"_s}).toDouble();
    // YaRN stretches the positions beyond the config's own limit.
    if (const QJsonValue rope = stated({u"rope_scaling"_s, u"rope_parameters"_s});
        firstOf(rope.toObject(), {u"rope_type"_s, u"type"_s}) == u"yarn"_s)
        longest = std::max(longest,
                           rope[u"factor"].toDouble() * rope[u"original_max_position_embeddings"].toDouble());
    if (!checkpoint.longestContext && allowedContext.contains(longest))
        checkpoint.longestContext = static_cast<int>(longest);
    if (const QJsonValue settings =
            stated({u"quantization_config"_s, u"compression_config"_s, u"quantization"_s});
        settings.isObject())
        readQuantisation(settings.toObject(), model, checkpoint);
    if (checkpoint.format == WeightFormat::Fp8 && stated({u"expert_dtype"_s}) == u"fp4"_s) {
        checkpoint.format = WeightFormat::Mxfp4;
        checkpoint.denseInFp8 = true;
    }
    return checkpoint;
}

} // namespace shardwise::io
