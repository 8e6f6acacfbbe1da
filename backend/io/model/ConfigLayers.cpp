#include "io/model/ConfigLayers.h"

#include "io/model/ConfigLimits.h"
#include "io/model/ConfigSublayers.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// What an entry of a config's list of layers can stand for.
enum class Listed { Full, Light, Mlp, Experts };

/// One flag per layer.
using Mask = std::vector<bool>;

Mask maskOf(int layers, const auto& holds)
{
    Mask mask(layers);
    for (int layer = 0; layer < layers; ++layer)
        mask[layer] = holds(layer);
    return mask;
}

Mask maskOfList(int layers, const QList<int>& list)
{
    const QSet<int> listed(list.begin(), list.end());
    return maskOf(layers, [&](int layer) { return listed.contains(layer); });
}

/// The config's explicit list of layer types. Empty if it has none.
std::vector<Listed> readListedKinds(ConfigFields& fields, bool onePart)
{
    QMap<QString, Listed> words;
    const auto add = [&words](const QStringList& spellings, Listed kind) {
        for (const QString& spelling : spellings)
            words.insert(spelling, kind);
    };
    add({u"full_attention"_s, u"attention"_s}, Listed::Full);
    add({u"linear_attention"_s, u"mamba"_s, u"conv"_s}, Listed::Light);
    if (onePart) {
        add({u"*"_s}, Listed::Full);
        add({u"M"_s}, Listed::Light);
        add({u"mlp"_s, u"-"_s}, Listed::Mlp);
        add({u"moe"_s, u"E"_s}, Listed::Experts);
    }
    std::vector<Listed> kinds;
    for (const QString& word : fields.choices(u"layer_kinds", words.keys()))
        kinds.push_back(words.value(word));
    return kinds;
}

Mask lightByRule(ConfigFields& fields, int layers)
{
    if (fields.isStated(u"full_layer_list")) {
        QList<int> full = fields.layerList(u"full_layer_list");
        for (int& layer : full)
            layer -= fields.flag(u"layers_counted_from_one") ? 1 : 0;
        Mask light = maskOfList(layers, full);
        light.flip();
        return light;
    }
    const int first = fields.optionalCount(u"window_from", limits::tokenCounts).value_or(0);
    const int end = fields.optionalCount(u"window_until", limits::tokenCounts).value_or(layers);
    const int period = fields.optionalCount(u"full_attention_period", limits::tokenCounts).value_or(0);
    const int shift = fields.optionalCount(u"full_attention_shift", limits::smallCounts).value_or(0);
    return maskOf(layers, [&](int layer) {
        return layer >= first && layer < end
               && (period == 0 || layer < shift || (layer + 1 - shift) % period != 0);
    });
}

Mask lightLayers(ConfigFields& fields, int layers, const Sublayer& light)
{
    // Users cut the layer count but keep the list. Windows add no parameters, so fall back to the rule.
    if (std::holds_alternative<Attention>(light)) {
        const QStringList words = fields.words(u"layer_kinds");
        if (words.size() != layers)
            return lightByRule(fields, layers);
        return maskOf(layers,
                      [&](int layer) { return words[layer] != u"full_attention" && words[layer] != u"0"; });
    }
    const std::vector<Listed> kinds = readListedKinds(fields, false);
    if (kinds.empty() || !fields.requireLength(u"layer_kinds", std::ssize(kinds), u"layers", layers))
        return lightByRule(fields, layers);
    return maskOf(layers, [&](int layer) { return kinds[layer] == Listed::Light; });
}

Mask expertLayers(ConfigFields& fields, int layers)
{
    const QStringList words = fields.choices(u"mlp_kinds", {u"dense"_s, u"sparse"_s, u"0"_s, u"1"_s});
    if (!words.isEmpty() && fields.requireLength(u"mlp_kinds", words.size(), u"layers", layers))
        return maskOf(layers, [&](int layer) { return words[layer] == u"sparse" || words[layer] == u"1"; });
    if (fields.isStated(u"expert_layer_list"))
        return maskOfList(layers, fields.layerList(u"expert_layer_list"));
    const int denseFirst =
        fields.optionalCount(u"dense_first_layers", limits::orZero(limits::layerCounts)).value_or(0);
    const int step = fields.optionalCount(u"expert_layer_step", limits::layerCounts).value_or(1);
    // Configs write -1 for the last layer.
    const int stated =
        fields.optionalCount(u"last_expert_layer", {.least = -1, .most = limits::layerCounts.most})
            .value_or(-1);
    const int last = stated < 0 ? layers : stated;
    const Mask dense = maskOfList(layers, fields.layerList(u"dense_layer_list"));
    return maskOf(layers, [&](int layer) {
        return layer >= denseFirst && layer <= last && (layer + 1) % step == 0 && !dense[layer];
    });
}

/// The layers with an indexer of their own. The others reuse the preceding indexer's token selection.
Mask indexedLayers(ConfigFields& fields, int layers)
{
    const QStringList own{u"full"_s, u"F"_s};
    const QStringList words = fields.choices(u"indexer_kinds", own + QStringList{u"shared"_s, u"S"_s});
    if (!words.isEmpty() && fields.requireLength(u"indexer_kinds", words.size(), u"layers", layers))
        return maskOf(layers, [&](int layer) { return own.contains(words[layer]); });
    const Range counts = limits::orZero(limits::layerCounts);
    const int period = std::max(1, fields.optionalCount(u"indexer_period", counts).value_or(1));
    const int offset = fields.optionalCount(u"indexer_offset", counts).value_or(0);
    return maskOf(layers, [&](int layer) { return std::max(0, layer - offset + 1) % period == 0; });
}

struct Sublayers {
    Attention full;
    std::optional<Sublayer> light;
    Mlp mlp;
    std::optional<Experts> experts;
    std::optional<LayerEmbedding> embedding;
    int norms = 0;
};

void appendOnePartLayers(ConfigFields& fields, const Sublayers& all, ModelShape& shape)
{
    const std::vector<Listed> kinds = readListedKinds(fields, true);
    if (kinds.empty())
        fields.reportMissing(u"layer_kinds");
    const auto layers = static_cast<int>(kinds.size());
    if (!fields.requireLength(u"layer_kinds", layers, u"layers",
                              fields.optionalCount(u"layers", limits::layerCounts)
                                  .value_or(std::min(layers, static_cast<int>(limits::layerCounts.most)))))
        return;
    if (!all.experts && std::ranges::count(kinds, Listed::Experts) > 0)
        fields.reportMissing(u"experts");
    const std::array<Sublayer, 4> parts{all.full, all.light.value_or(all.full), all.mlp,
                                        all.experts.value_or(Experts())};
    for (const Listed kind : kinds)
        shape.append({.parts = {parts.at(std::to_underlying(kind))}, .norms = all.norms});
}

/// Ignores extra entries in the list of compression ratios, which belong to the MTP layers.
void appendCompressedLayers(ConfigFields& fields, int layers, const Sublayers& all, ModelShape& shape)
{
    const auto [windowed, sparse, heavy] = readCompressedAttentions(fields, shape.hidden);
    const QMap<QString, Attention> kinds{{u"sliding_attention"_s, windowed},         {u"0"_s, windowed},
                                         {u"compressed_sparse_attention"_s, sparse}, {u"4"_s, sparse},
                                         {u"heavily_compressed_attention"_s, heavy}, {u"128"_s, heavy}};
    const QStringList words = fields.choices(u"layer_kinds", kinds.keys()).mid(0, layers);
    if (!words.isEmpty())
        fields.requireLength(u"layer_kinds", words.size(), u"layers", layers);
    if (!all.experts)
        fields.reportMissing(u"experts");
    for (int layer = 0; layer < layers; ++layer) {
        const Attention& usual = layer > 2 && layer % 2 == 1 ? sparse : heavy;
        shape.append({.parts = {kinds.value(words.value(layer), usual), all.experts.value_or(Experts())},
                      .norms = all.norms});
    }
}

void appendUsualLayers(ConfigFields& fields, int layers, const Sublayers& all, ModelShape& shape)
{
    Mask light = all.light ? lightLayers(fields, layers, *all.light) : Mask(layers);
    if (fields.flag(u"last_layer_full"))
        light.back() = false;
    const Mask sparse = all.experts ? expertLayers(fields, layers) : Mask(layers);
    const Mask indexed = indexedLayers(fields, layers);
    const int sharing =
        fields.optionalCount(u"key_sharing_layers", limits::orZero(limits::layerCounts)).value_or(0);
    const bool wideWhereSharing = fields.flag(u"double_mlp_where_sharing");
    const bool mlpBesideExperts = fields.flag(u"mlp_beside_experts");

    for (int layer = 0; layer < layers; ++layer) {
        LayerKind kind{.parts = {light[layer] ? *all.light : all.full}, .norms = all.norms};
        const bool sharesKeys = layer >= layers - sharing;
        if (auto* attention = std::get_if<Attention>(&kind.parts.front())) {
            if (sharesKeys)
                attention->projects = Attention::Projects::Neither;
            if (!indexed[layer])
                attention->indexer.reset();
        }
        Mlp mlp = all.mlp;
        mlp.width *= sharesKeys && wideWhereSharing ? 2 : 1;
        if (!sparse[layer] || mlpBesideExperts)
            kind.parts.emplace_back(mlp);
        if (sparse[layer])
            kind.parts.emplace_back(*all.experts);
        if (all.embedding)
            kind.parts.emplace_back(*all.embedding);
        shape.append(kind);
    }
}

} // namespace

void readLayers(ConfigFields& fields, ModelShape& shape)
{
    const bool onePart = fields.flag(u"one_part_layers");
    const int layers = onePart ? 0 : fields.count(u"layers", limits::layerCounts);
    Sublayers all{.full = readFullAttention(fields, shape.hidden),
                  .light = readLightMixer(fields, shape.hidden),
                  .mlp = readMlp(fields, shape.hidden),
                  .embedding = readLayerEmbedding(fields)};
    all.experts = readExperts(fields, all.mlp);
    all.norms = fields.count(u"norms_per_layer", limits::smallCounts) + (all.embedding ? 1 : 0);
    shape.mlpWidth = all.mlp.width;
    if (onePart)
        appendOnePartLayers(fields, all, shape);
    else if (fields.flag(u"compressed"))
        appendCompressedLayers(fields, layers, all, shape);
    else if (fields.flag(u"mixers_side_by_side"))
        shape.append({.parts = {all.light.value(), all.full, all.mlp}, .norms = all.norms}, layers);
    else
        appendUsualLayers(fields, layers, all, shape);
}

} // namespace shardwise::io
