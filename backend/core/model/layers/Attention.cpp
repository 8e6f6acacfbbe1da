#include "core/model/layers/Attention.h"

namespace shardwise {
namespace {

/// Adds the QKV projection. Returns the parameter count of the QK-norms after it.
Width projectDirectly(LayerOperations& layer, const Attention& attention, const Width& queries)
{
    using enum Attention::Projects;
    const Width keys = attention.projects == Neither
                           ? Width()
                           : Width{.grouped = 1.0 * attention.keyValueHeads * attention.headSize};
    const Width values{.grouped = 1.0 * attention.keyValueHeads * attention.sizeOfValues()};
    layer.groups = attention.keyValueHeads;
    layer.project("qkv", uncut(layer.hidden),
                  {{(attention.outputGate ? 2 : 1) * queries, MatrixRole::QueryOrValue},
                   {keys, MatrixRole::Attention},
                   {attention.projects == KeysAndValues ? values : Width(), MatrixRole::QueryOrValue}},
                  attention.inputBias);
    if (attention.norms == Attention::Norms::OneForAllHeads)
        return uncut((attention.projects == Neither ? 1.0 : 2.0) * attention.headSize);
    return attention.norms == Attention::Norms::WholeProjection ? queries + keys : Width();
}

/// Each low-rank path is a projection down, a norm and a projection up.
void projectThroughRanks(LayerOperations& layer, const Attention& attention, const Width& queries)
{
    constexpr MatrixRole role = MatrixRole::QueryOrValue;
    const LatentAttention& latent = *attention.latent;
    const Width hidden = uncut(layer.hidden);
    const Width queryRank = uncut(latent.queryRank);
    const Width keyValueRank = uncut(latent.keyValueRank);
    const Width withPosition = keyValueRank + uncut(latent.rotarySize);
    layer.project("qkv-down", hidden, {{queryRank, role}, {withPosition, role}}, attention.inputBias);
    layer.add("latent-norm").learns(queryRank + keyValueRank).keeps(2 * (queryRank + withPosition));
    layer.project("q-up", latent.queryRank > 0 ? queryRank : hidden, {{queries, role}});
    layer.project(
        "kv-up", keyValueRank,
        {{cut(1.0 * attention.heads * (attention.headSize - latent.rotarySize + latent.valueSize)), role}});
}

void addIndexer(LayerOperations& layer, const Indexer& indexer, int queryRank)
{
    const double queries = 1.0 * indexer.heads * indexer.headSize;
    const Width key = uncut(indexer.headSize);
    layer.project("indexer-q", uncut(queryRank > 0 ? queryRank : layer.hidden), {{uncut(queries)}});
    layer.project("indexer-k", uncut(layer.hidden),
                  {{key}, {uncut(indexer.weighsHeads ? indexer.heads : 0)}});
    // It learns a LayerNorm, or an RMSNorm each for queries and keys.
    layer
        .add("indexer-scores",
             Scores{.heads = 1.0 * indexer.heads, .queryWidth = queries, .keysAndValues = key})
        .learns(2 * key)
        .keeps(uncut(queries) + key);
}

/// Compresses each `stride` tokens by a gated sum. With `overlapping`, the previous stride contributes too.
void compress(LayerOperations& layer, int size, int stride, bool overlapping)
{
    const Width candidates = uncut((overlapping ? 2.0 : 1.0) * size);
    layer.project("compressor", uncut(layer.hidden),
                  {{candidates, MatrixRole::QueryOrValue}, {candidates, MatrixRole::Attention}});
    // It learns a bias for each position in the stride, and a norm.
    layer.stream("compress", 2 * candidates, 4 * candidates)
        .learns((stride * candidates) + uncut(size))
        .keeps(2 * candidates);
}

void describeCompressed(LayerOperations& layer, const Attention& attention)
{
    constexpr MatrixRole role = MatrixRole::QueryOrValue;
    const auto& [queryRank, outputGroups, outputRank, compressed] = *attention.compression;
    const Width queries = cut(1.0 * attention.heads * attention.headSize);
    const Width low = uncut(queryRank + attention.headSize);
    layer.project("qkv-down", uncut(layer.hidden),
                  {{uncut(queryRank), role}, {uncut(attention.headSize), role}});
    layer.add("latent-norm").learns(low).keeps(2 * low);
    layer.project("q-up", uncut(queryRank), {{queries, role}});
    layer.stream("q-norm", 2 * queries, 2 * queries).keeps(queries);
    layer.stream("rotary", 2 * queries, 2 * queries).keeps(queries, queries);

    const auto attend = [&layer](std::string_view name, int heads, int size, double outputWidth,
                                 const AttentionPattern& pattern) -> LayerOperation& {
        return layer.add(name, Scores{.heads = 1.0 * heads,
                                      .queryWidth = 1.0 * heads * size,
                                      .outputWidth = outputWidth,
                                      .keysAndValues = uncut(1.0 * size / pattern.stride),
                                      .pattern = pattern});
    };
    // Each head learns a sink.
    attend("scores", attention.heads, attention.headSize, queries.cut, attention.pattern)
        .learns(cut(attention.heads));
    if (compressed) {
        compress(layer, attention.headSize, compressed->stride, attention.indexer.has_value());
        attend("compressed-scores", attention.heads, attention.headSize, queries.cut, *compressed);
    }
    if (const auto& indexer = attention.indexer; indexer && compressed) {
        const Width own = uncut(1.0 * indexer->heads * indexer->headSize);
        compress(layer, indexer->headSize, compressed->stride, true);
        layer.project("indexer-q", uncut(queryRank), {{own}});
        layer.project("indexer-weights", uncut(layer.hidden), {{uncut(indexer->heads)}});
        attend("indexer-scores", indexer->heads, indexer->headSize, 0, {.stride = compressed->stride})
            .keeps(own);
    }

    layer.stream("rotary-back", 2 * queries, 2 * queries).keeps(queries);
    // The per-group matrices have as many weights in total as one matrix from all heads to `outputRank`.
    const Width ranks = cut(1.0 * outputGroups * outputRank);
    layer.project("out-down", queries, {{uncut(outputRank), MatrixRole::Attention}});
    layer.projectBack("out", ranks, MatrixRole::Attention).keeps(ranks);
}

} // namespace

LayerFeature Attention::feature() const
{
    if (compression && compression->pattern)
        return compressed;
    switch (pattern.kind) {
    case AttentionPattern::Kind::Sliding: return sliding;
    case AttentionPattern::Kind::Chunked: return chunked;
    case AttentionPattern::Kind::Selected: return sparse;
    case AttentionPattern::Kind::Full: break;
    }
    return full;
}

int Attention::sizeOfValues() const
{
    return latent ? latent->valueSize : valueSize > 0 ? valueSize : headSize;
}

Width Attention::keysAndValues() const
{
    if (compression)
        return uncut(headSize);
    // Latent attention expands keys and values for every head.
    const double both = headSize + sizeOfValues();
    return latent ? cut(heads * both) : Width{.grouped = keyValueHeads * both};
}

void Attention::describe(LayerOperations& layer) const
{
    if (compression) {
        describeCompressed(layer, *this);
        return;
    }
    const Width queries = cut(1.0 * heads * headSize);
    const Width outputs = cut(1.0 * heads * sizeOfValues());
    const Width queriesAndKeys = queries + (0.5 * keysAndValues());
    Width normWeights;
    if (latent)
        projectThroughRanks(layer, *this, queries);
    else
        normWeights = projectDirectly(layer, *this, queries);
    if (norms != Norms::None)
        layer.add("qk-norm").learns(normWeights).keeps(queriesAndKeys);
    if (layer.rotary)
        layer.stream("rotary", 2 * queriesAndKeys, 2 * queriesAndKeys).keeps({}, queriesAndKeys);
    layer
        .add("scores", Scores{.heads = 1.0 * heads,
                              .queryWidth = queries.cut,
                              .outputWidth = outputs.cut,
                              .keysAndValues = keysAndValues(),
                              .pattern = pattern})
        .learns(cut(sinks ? heads : 0))
        .keeps(queries + keysAndValues() + outputs);
    if (indexer)
        addIndexer(layer, *indexer, latent ? latent->queryRank : 0);
    if (outputGate)
        layer.stream("output-gate", 3 * outputs, 5 * outputs).keeps(2 * outputs);
    layer.projectBack("out", outputs, MatrixRole::Attention, outputBias);
}

} // namespace shardwise
