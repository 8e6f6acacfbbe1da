#include "io/model/ModelConfig.h"

#include "io/TextFile.h"
#include "io/model/ConfigFields.h"

#include <QSet>

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

using Null = ConfigFields::Null;

// Far above any model built so far.
constexpr Range layerCounts{.least = 1, .most = 4096};
constexpr Range headCounts{.least = 1, .most = 4096};
constexpr Range headSizes{.least = 1, .most = 65'536};
constexpr Range hiddenSizes{.least = 1, .most = 262'144};
constexpr Range widths{.least = 1, .most = 2'097'152};
constexpr Range tableSizes{.least = 1, .most = 16'777'216};
constexpr Range expertCounts{.least = 1, .most = 65'536};
constexpr Range smallCounts{.least = 0, .most = 16};

constexpr Range orZero(Range range)
{
    return {.least = 0, .most = range.most};
}

int readKeyValueHeads(ConfigFields& fields, int heads)
{
    const int stated = fields.optionalCount(u"key_value_heads", headCounts, Null::MeansNone).value_or(heads);
    // A family's default suits its reference size, and may not suit this one.
    if (!fields.isStated(u"key_value_heads") && heads % stated != 0)
        return heads;
    fields.requireMultiple(u"heads", heads, u"key_value_heads", stated);
    return stated;
}

Attention readAttention(ConfigFields& fields, int hidden)
{
    Attention attention{.heads = fields.count(u"heads", headCounts),
                        .inputBias = fields.flag(u"input_bias"),
                        .outputBias = fields.flag(u"output_bias"),
                        .headNorms = fields.flag(u"head_norms")};

    if (const auto rank = fields.optionalCount(u"key_value_rank", hiddenSizes, Null::MeansNone)) {
        const LatentAttention latent{
            .queryRank =
                fields.optionalCount(u"query_rank", orZero(hiddenSizes), Null::MeansNone).value_or(0),
            .keyValueRank = *rank,
            .rotarySize = fields.count(u"rotary_size", orZero(headSizes)),
            .valueSize = fields.count(u"value_size", headSizes)};
        attention.keyValueHeads = attention.heads;
        attention.headSize = fields.count(u"content_size", headSizes) + latent.rotarySize;
        attention.latent = latent;
        return attention;
    }

    attention.keyValueHeads = readKeyValueHeads(fields, attention.heads);
    const auto headSize = fields.optionalCount(u"head_size", headSizes);
    if (!headSize)
        fields.requireMultiple(u"hidden", hidden, u"heads", attention.heads);
    attention.headSize = headSize.value_or(hidden / attention.heads);
    return attention;
}

Mlp readMlp(ConfigFields& fields, int hidden)
{
    const auto ratio = fields.optionalCount(u"mlp_ratio", smallCounts);
    return {.width = ratio ? fields.optionalCount(u"mlp_width", widths).value_or(*ratio * hidden)
                           : fields.count(u"mlp_width", widths),
            .gated = fields.flag(u"gated"),
            .bias = fields.flag(u"mlp_bias")};
}

std::vector<int> readExpertLayers(ConfigFields& fields, int layers)
{
    const int denseFirst = fields.optionalCount(u"dense_first_layers", orZero(layerCounts)).value_or(0);
    const int step = fields.optionalCount(u"expert_layer_step", layerCounts).value_or(1);
    const QList<int> denseList = fields.layerList(u"dense_layer_list");
    const QSet<int> dense(denseList.begin(), denseList.end());

    std::vector<int> sparse;
    for (int layer = denseFirst; layer < layers; ++layer) {
        if ((layer + 1) % step == 0 && !dense.contains(layer))
            sparse.push_back(layer);
    }
    return sparse;
}

std::optional<Experts> readExperts(ConfigFields& fields, const ModelShape& shape)
{
    // No experts means a dense model.
    const int count = fields.optionalCount(u"experts", orZero(expertCounts), Null::MeansNone).value_or(0);
    if (count == 0)
        return std::nullopt;

    const int width = fields.optionalCount(u"expert_width", widths).value_or(shape.mlp.width);
    Experts experts{
        .count = count,
        .perToken = fields.count(u"experts_per_token", expertCounts),
        .width = width,
        .sharedCount =
            fields.optionalCount(u"shared_experts", orZero(expertCounts), Null::MeansNone).value_or(0),
        .sharedWidth = fields.optionalCount(u"shared_width", orZero(widths)).value_or(width),
        .sharedGate = fields.flag(u"shared_gate"),
        .layers = readExpertLayers(fields, shape.layers)};
    fields.requireAtMost(u"experts_per_token", experts.perToken, u"experts", count);
    return experts.layers.empty() ? std::nullopt : std::optional(std::move(experts));
}

Embedding readEmbedding(ConfigFields& fields, int hidden)
{
    const int reserved = fields.optionalCount(u"extra_positions", smallCounts).value_or(0);
    return {.vocabulary = fields.count(u"vocabulary", tableSizes),
            .width = fields.optionalCount(u"embedding_width", hiddenSizes).value_or(hidden),
            .learnedPositions = fields.optionalCount(u"positions", tableSizes).value_or(0) + reserved,
            .reservedPositions = reserved,
            .tied = fields.flag(u"tied")};
}

ModelShape readShape(ConfigFields& fields)
{
    ModelShape shape;
    shape.hidden = fields.count(u"hidden", hiddenSizes);
    shape.layers = fields.count(u"layers", layerCounts);
    shape.attention = readAttention(fields, shape.hidden);
    shape.mlp = readMlp(fields, shape.hidden);
    shape.embedding = readEmbedding(fields, shape.hidden);
    shape.experts = readExperts(fields, shape);
    shape.norms = {.perLayer = fields.count(u"norms_per_layer", smallCounts),
                   .outsideLayers = fields.count(u"norms_outside", smallCounts),
                   .vectorsEach = fields.count(u"norm_vectors", smallCounts)};
    return shape;
}

} // namespace

Read<Model> readModelConfig(const QJsonObject& config, const QString& source)
{
    if (config.contains(u"weight_map"))
        return refuse(source, fault::LookAlike::WeightsIndex);
    if (config.contains(u"peft_type"))
        return refuse(source, fault::LookAlike::Adapter);

    const auto [language, keyPrefix] = languageConfigOf(config);
    if (language[u"is_encoder_decoder"].toBool())
        return refuse(source, fault::EncoderDecoder{});

    const ModelFamily family = familyOf(language, !keyPrefix.isEmpty());
    ConfigFields fields(language, family, keyPrefix);
    ModelShape shape = readShape(fields);
    if (const auto& fault = fields.firstFault())
        return refuse(source, *fault);

    Model model = modelOfShape(std::move(shape),
                               family.known ? Model::Origin::KnownFamily : Model::Origin::UnknownFamily);
    model.family = language[u"model_type"].toString().toStdString();
    model.config = QJsonDocument(config).toJson(QJsonDocument::Compact).toStdString();
    if (model.parameters > allowedParameters.most)
        return refuse(source, fault::ParametersOutOfRange{.parameters = model.parameters,
                                                          .allowed = allowedParameters});
    return model;
}

} // namespace shardwise::io
