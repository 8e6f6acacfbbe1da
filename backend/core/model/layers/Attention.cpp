#include "core/model/layers/Attention.h"

namespace shardwise {
namespace {

void projectDirectly(Anatomy& layer, const Attention& attention, const Width& queries)
{
    using enum Attention::Projects;
    const Width keys = attention.projects == Neither
                           ? Width()
                           : Width{.grouped = 1.0 * attention.keyValueHeads * attention.headSize};
    const Width values{.grouped = 1.0 * attention.keyValueHeads * attention.sizeOfValues()};
    layer.groups = attention.keyValueHeads;
    layer.project(uncut(layer.hidden),
                  {{(attention.outputGate ? 2 : 1) * queries, MatrixRole::QueryOrValue},
                   {keys, MatrixRole::Attention},
                   {attention.projects == KeysAndValues ? values : Width(), MatrixRole::QueryOrValue}},
                  attention.inputBias);
    if (attention.norms == Attention::Norms::OneForAllHeads)
        layer.parameters += uncut((attention.projects == Neither ? 1.0 : 2.0) * attention.headSize);
    else if (attention.norms == Attention::Norms::WholeProjection)
        layer.parameters += queries + keys;
}

/// Each low-rank path is a projection down, a norm and a projection up.
void projectThroughRanks(Anatomy& layer, const Attention& attention, const Width& queries)
{
    constexpr MatrixRole role = MatrixRole::QueryOrValue;
    const LatentAttention& latent = *attention.latent;
    const Width hidden = uncut(layer.hidden);
    const Width queryRank = uncut(latent.queryRank);
    const Width keyValueRank = uncut(latent.keyValueRank);
    const Width withPosition = keyValueRank + uncut(latent.rotarySize);
    layer.project(hidden, {{queryRank, role}, {withPosition, role}}, attention.inputBias);
    layer.parameters += queryRank + keyValueRank;
    layer.kept += 2 * (queryRank + withPosition);
    layer.project(latent.queryRank > 0 ? queryRank : hidden, {{queries, role}});
    layer.project(
        keyValueRank,
        {{cut(1.0 * attention.heads * (attention.headSize - latent.rotarySize + latent.valueSize)), role}});
}

void addIndexer(Anatomy& layer, const Indexer& indexer, int queryRank)
{
    const double queries = 1.0 * indexer.heads * indexer.headSize;
    const Width key = uncut(indexer.headSize);
    layer.project(uncut(queryRank > 0 ? queryRank : layer.hidden), {{uncut(queries)}});
    layer.project(uncut(layer.hidden), {{key}, {uncut(indexer.weighsHeads ? indexer.heads : 0)}});
    layer.parameters += 2 * key; // A LayerNorm, or an RMSNorm each for queries and keys.
    layer.kept += uncut(queries) + key;
    layer.scores.push_back({.heads = 1.0 * indexer.heads, .queryWidth = queries, .keysAndValues = key});
}

/// A gated sum over the tokens of each stride. With overlap, those of the stride before take part too.
void compress(Anatomy& layer, int size, int stride, bool overlapping)
{
    const Width candidates = uncut((overlapping ? 2.0 : 1.0) * size);
    layer.project(uncut(layer.hidden),
                  {{candidates, MatrixRole::QueryOrValue}, {candidates, MatrixRole::Attention}});
    layer.parameters += (stride * candidates) + uncut(size); // A bias for each place, and a norm.
    layer.stream(2 * candidates, 4 * candidates);
    layer.kept += 2 * candidates;
}

void describeCompressed(Anatomy& layer, const Attention& attention)
{
    constexpr MatrixRole role = MatrixRole::QueryOrValue;
    const auto& [queryRank, outputGroups, outputRank, compressed] = *attention.compression;
    const Width queries = cut(1.0 * attention.heads * attention.headSize);
    const Width low = uncut(queryRank + attention.headSize);
    layer.project(uncut(layer.hidden), {{uncut(queryRank), role}, {uncut(attention.headSize), role}});
    layer.project(uncut(queryRank), {{queries, role}});
    layer.parameters += low + cut(attention.heads); // Two norms, and the sinks.
    // The queries' norm, their rotation, and that of the result.
    for (int pass = 0; pass < 3; ++pass)
        layer.stream(2 * queries, 2 * queries);
    layer.kept += (2 * low) + (3 * queries);
    layer.unfused += queries;

    const auto attend = [&layer](int heads, int size, double outputWidth, const AttentionPattern& pattern) {
        layer.scores.push_back({.heads = 1.0 * heads,
                                .queryWidth = 1.0 * heads * size,
                                .outputWidth = outputWidth,
                                .keysAndValues = uncut(1.0 * size / pattern.stride),
                                .pattern = pattern});
    };
    attend(attention.heads, attention.headSize, queries.cut, attention.pattern);
    if (compressed) {
        compress(layer, attention.headSize, compressed->stride, attention.indexer.has_value());
        attend(attention.heads, attention.headSize, queries.cut, *compressed);
    }
    if (const auto& indexer = attention.indexer; indexer && compressed) {
        const Width own = uncut(1.0 * indexer->heads * indexer->headSize);
        compress(layer, indexer->headSize, compressed->stride, true);
        layer.project(uncut(queryRank), {{own}});
        layer.project(uncut(layer.hidden), {{uncut(indexer->heads)}});
        layer.kept += own;
        attend(indexer->heads, indexer->headSize, 0, {.stride = compressed->stride});
    }

    // The groups' matrices together have as many weights as one from all the heads to a single rank.
    const Width ranks = cut(1.0 * outputGroups * outputRank);
    layer.project(queries, {{uncut(outputRank), MatrixRole::Attention}});
    layer.kept += ranks;
    layer.projectBack(ranks, MatrixRole::Attention);
}

} // namespace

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

void Attention::describe(Anatomy& layer) const
{
    if (compression) {
        describeCompressed(layer, *this);
        return;
    }
    const Width queries = cut(1.0 * heads * headSize);
    const Width outputs = cut(1.0 * heads * sizeOfValues());
    const Width queriesAndKeys = queries + (0.5 * keysAndValues());
    if (latent)
        projectThroughRanks(layer, *this, queries);
    else
        projectDirectly(layer, *this, queries);
    if (layer.rotary) {
        layer.stream(2 * queriesAndKeys, 2 * queriesAndKeys);
        layer.unfused += queriesAndKeys;
    }
    if (norms != Norms::None)
        layer.kept += queriesAndKeys;
    if (sinks)
        layer.parameters += cut(heads);

    layer.scores.push_back({.heads = 1.0 * heads,
                            .queryWidth = queries.cut,
                            .outputWidth = outputs.cut,
                            .keysAndValues = keysAndValues(),
                            .pattern = pattern});
    if (indexer)
        addIndexer(layer, *indexer, latent ? latent->queryRank : 0);
    layer.kept += queries + keysAndValues() + outputs;
    if (outputGate) {
        layer.stream(3 * outputs, 5 * outputs);
        layer.kept += 2 * outputs;
    }
    layer.projectBack(outputs, MatrixRole::Attention, outputBias);
}

} // namespace shardwise
