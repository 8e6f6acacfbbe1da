#include "io/model/ModelReport.h"

#include "io/JsonValues.h"
#include "text/ScenarioText.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QJsonValue expertsOf(const ModelShape& shape)
{
    const Experts* experts = shape.experts();
    if (experts == nullptr)
        return {};
    return QJsonObject{{u"count"_s, experts->count},
                       {u"per_token"_s, experts->perToken},
                       {u"ffn_hidden"_s, experts->routed.width},
                       {u"shared"_s, experts->sharedCount},
                       {u"layers"_s, static_cast<int>(shape.layersWith<Experts>().size())}};
}

QJsonObject layerKindsOf(const ModelShape& shape)
{
    QJsonObject kinds;
    for (const auto& [feature, layers] : shape.features())
        kinds.insert(QString::fromStdString(std::string(feature.key)).replace(u'-', u'_'), layers);
    return kinds;
}

QJsonValue jsonOf(const std::optional<LatentAttention>& latent)
{
    if (!latent)
        return {};
    return QJsonObject{{u"query_rank"_s, latent->queryRank == 0 ? QJsonValue() : latent->queryRank},
                       {u"kv_rank"_s, latent->keyValueRank},
                       {u"rotary_dim"_s, latent->rotarySize},
                       {u"value_dim"_s, latent->valueSize}};
}

} // namespace

QJsonObject toJson(const Model& model)
{
    const ModelShape& shape = model.shape;
    const Attention& attention = shape.attention();
    const auto ofAttention = [](int size) { return size > 0 ? QJsonValue(size) : QJsonValue(); };
    return {{u"name"_s, text::modelName(model)},
            {u"family"_s, model.family.empty() ? QJsonValue() : QString::fromStdString(model.family)},
            {u"parameters"_s, whole(model.parameters)},
            {u"active_parameters"_s, whole(model.activeParameters)},
            {u"approximate"_s, model.origin == Model::Origin::UnknownFamily},
            {u"typical_shape"_s, model.origin == Model::Origin::Size},
            {u"layers"_s, shape.layers()},
            {u"hidden"_s, shape.hidden},
            {u"ffn_hidden"_s, shape.mlpWidth},
            {u"heads"_s, ofAttention(attention.heads)},
            {u"kv_heads"_s, ofAttention(attention.keyValueHeads)},
            {u"head_dim"_s, ofAttention(attention.headSize)},
            {u"vocab"_s, shape.embedding.vocabulary},
            {u"gated_mlp"_s, shape.hasGatedMlps()},
            {u"tied_embeddings"_s, shape.embedding.tied},
            {u"experts"_s, expertsOf(shape)},
            {u"latent_attention"_s, jsonOf(attention.latent)},
            {u"layer_kinds"_s, layerKindsOf(shape)},
            {u"window"_s, ofAttention(shape.window().tokens)},
            {u"warnings"_s, QJsonArray::fromStringList(text::modelWarnings(model))}};
}

} // namespace shardwise::io
