#include "core/serve/ServedLayer.h"

#include "core/model/Parameters.h"

#include <cmath>
#include <map>
#include <ranges>

namespace shardwise {
namespace {

constexpr Bytes perWideValue = 2;

Bytes bytesPerWeight(const Checkpoint& weights)
{
    switch (weights.format) {
    case WeightFormat::Bf16: return perWideValue;
    case WeightFormat::Fp8: return 1;
    case WeightFormat::Int4: return 0.5 + (2.0 / weights.groupSize);
    case WeightFormat::Mxfp4: return 0.5 + (1.0 / 32);
    case WeightFormat::Nvfp4: break;
    }
    return 0.5 + (1.0 / 16);
}

double paddedTo(double value, double multiple)
{
    return multiple * std::ceil(value / multiple);
}

/// A layer's cache on one GPU, by its sublayers.
struct CacheCounter {
    int tp;
    Bytes perValue;
    bool wideState;
    LayerCache cache;

    void operator()(const Attention& attention)
    {
        // An indexer's keys are always FP8, with a 32-bit scale.
        const Bytes ofIndexer = attention.indexer ? attention.indexer->headSize + 4 : 0;
        // A latent is not cut by heads, so each GPU of a TP group keeps all of it.
        const Bytes entry =
            perValue
            * (attention.compression ? attention.headSize
               : attention.latent    ? attention.latent->keyValueRank + attention.latent->rotarySize
                                     : std::max(1.0, 1.0 * attention.keyValueHeads / tp)
                                        * (attention.headSize + attention.sizeOfValues()));
        const AttentionPattern& pattern = attention.pattern;
        const Bytes kept = attention.projects == Attention::Projects::Neither ? 0 : entry;
        (pattern.isWindow() ? cache.perWindowToken : cache.perToken) += kept;
        (pattern.kind == AttentionPattern::Kind::Full ? cache.readPerToken : cache.readPerChosen) += entry;
        cache.window = cache.chosen = pattern.tokens;
        double stride = 1;
        if (attention.compression && attention.compression->pattern) {
            const AttentionPattern& compressed = *attention.compression->pattern;
            stride = compressed.stride;
            cache.perToken += entry / stride;
            if (compressed.kind == AttentionPattern::Kind::Full)
                cache.readPerToken += entry / stride;
            else
                cache.chosen += compressed.tokens;
        }
        cache.perToken += ofIndexer / stride;
        cache.readPerToken += ofIndexer / stride;
    }

    void addState(double convolved, int kernel, double recurrent)
    {
        cache.state += perWideValue * ((convolved * (kernel - 1)) + ((wideState ? 2 : 1) * recurrent)) / tp;
    }

    void operator()(const LinearAttention& linear)
    {
        const double values = 1.0 * linear.valueHeads * linear.valueSize;
        addState((2.0 * linear.keyHeads * linear.keySize) + values, linear.kernel, values * linear.keySize);
    }

    void operator()(const Mamba& mamba)
    {
        const double inner = 1.0 * mamba.heads * mamba.headSize;
        addState(inner + (2.0 * std::max(mamba.groups, tp) * mamba.stateSize), mamba.kernel,
                 inner * mamba.stateSize);
    }

    void operator()(const auto& /*keepsNothing*/) {}
};

/// vLLM keeps layers with the same kind of cache in groups as large as the rarest kind, unless the kinds are
/// nearly even.
void padToGroups(std::vector<ServedLayer>& layers)
{
    const auto kindOf = [](const ServedLayer& layer) {
        return std::pair(layer.cache.perWindowToken > 0, layer.cache.state > 0);
    };
    std::map<std::pair<bool, bool>, int> counts;
    for (const ServedLayer& layer : layers) {
        if (layer.cache.of(1, 0) > 0)
            counts[kindOf(layer)] += layer.count;
    }
    if (counts.size() < 2)
        return;
    const auto [fewest, most] = std::ranges::minmax(counts | std::views::values);
    const int group = most < 1.5 * fewest ? most : fewest;
    for (ServedLayer& layer : layers) {
        if (layer.cache.of(1, 0) > 0)
            layer.padding = paddedTo(counts[kindOf(layer)], group) / counts[kindOf(layer)];
    }
}

void addExperts(ServedLayer& layer, const Experts& experts, const Checkpoint& weights,
                const ServingLayout& layout)
{
    const int shards = std::max(layout.tp, layout.ep);
    layer.expertWeights = layer.routing.experts * layer.routing.parametersEach / shards;
    layer.expertBytes = layer.expertWeights * bytesPerWeight(weights);
    if (weights.format == WeightFormat::Mxfp4) {
        const double width = 1.0 * experts.routed.width / (layout.ep > 1 ? 1 : layout.tp);
        layer.expertBytes *=
            paddedTo(layer.routing.width, 256) / layer.routing.width * paddedTo(width, 128) / width;
    }
    layer.mlpWidth +=
        (1.0 * experts.perToken * experts.routed.width) + (1.0 * experts.sharedCount * experts.shared.width);
}

ServedLayer servedLayerOf(const ModelShape& shape, const LayerKind& kind, const Checkpoint& weights,
                          CacheFormat format, const ServingLayout& layout)
{
    const LayerOperations whole = shape.operationsOf(kind);
    const LayerTotals totals = whole.totals();
    const auto ownOf = [&](const Width& width) {
        return width.whole + (width.cut / layout.tp) + (width.grouped / std::min(layout.tp, totals.groups));
    };
    ServedLayer layer{.tableBytes = perWideValue * ownOf(totals.lookedUp),
                      .routing = totals.routing,
                      .reductions = totals.reductions,
                      .scores = totals.scores};
    CacheCounter counter{layout.tp, format == CacheFormat::Fp8 ? 1 : perWideValue, weights.wideState};
    for (const Sublayer& part : kind.parts) {
        std::visit(counter, part);
        const bool isMlp = std::holds_alternative<Mlp>(part) || std::holds_alternative<Experts>(part);
        if (weights.format == WeightFormat::Bf16 || !(isMlp ? weights.mlps : weights.attention))
            continue;
        LayerOperations own{static_cast<const LayerFrame&>(whole)};
        std::visit([&own](const auto& sublayer) { sublayer.describe(own); }, part);
        for (const LayerOperation& operation : own.list) {
            if (std::ranges::count(operation.parts, MatrixRole::Router, &MatrixPart::role) == 0)
                layer.narrowWeights += ownOf(operation.matrices);
        }
    }
    layer.cache = counter.cache;
    if (const auto* convolution = kind.find<Convolution>())
        layer.cache.state += perWideValue * shape.hidden * (convolution->kernel - 1) / layout.tp;
    layer.wideWeights = ownOf(totals.parameters) - ownOf(totals.lookedUp) - layer.narrowWeights;
    layer.denseBytes = (perWideValue * layer.wideWeights)
                       + ((weights.denseInFp8 ? 1 : bytesPerWeight(weights)) * layer.narrowWeights);
    if (const auto* mlp = kind.find<Mlp>())
        layer.mlpWidth = mlp->width;
    if (const auto* experts = kind.find<Experts>()) {
        addExperts(layer, *experts, weights, layout);
        // The experts' results are summed over the GPUs together with those of any shared ones.
        layer.reductions += experts->sharedCount == 0 ? 1 : 0;
    }
    return layer;
}

} // namespace

Bytes LayerCache::of(double tokens, double inFlight) const
{
    return (perToken * paddedTo(tokens, tokensPerCacheBlock))
           + (perWindowToken * paddedTo(std::min(tokens, window + inFlight), tokensPerCacheBlock)) + state;
}

Bytes LayerCache::readAt(double tokens) const
{
    // A state is written as well as read.
    return (readPerToken * tokens) + (readPerChosen * std::min<double>(tokens, chosen)) + (2 * state);
}

std::vector<ServedLayer> servedLayersOf(const Model& model, const Checkpoint& weights, CacheFormat cache,
                                        const ServingLayout& layout)
{
    const ModelShape& shape = model.shape;
    std::vector<ServedLayer> layers;
    for (int index = 0; const LayerKind& kind : shape.kinds) {
        layers.push_back(servedLayerOf(shape, kind, weights, cache, layout));
        layers.back().count = shape.layersOfKind(index++);
    }
    // A typical shape only approximates the requested size.
    if (model.origin == Model::Origin::Size) {
        const double more = (model.parameters - totalParameters(shape)) / shape.layers() / layout.tp;
        (weights.format == WeightFormat::Bf16 ? layers.front().wideWeights : layers.front().narrowWeights) +=
            more;
        layers.front().denseBytes += more * bytesPerWeight(weights);
    }
    padToGroups(layers);
    return layers;
}

} // namespace shardwise
