#include "core/model/layers/Attention.h"

namespace shardwise {
namespace {

void projectDirectly(Anatomy& layer, const Attention& attention, const Width& queries)
{
    using enum Attention::Projects;
    const Width keys = attention.projects == Neither ? Width() : 0.5 * attention.keysAndValues();
    layer.groups = attention.keyValueHeads;
    layer.project(uncut(layer.hidden),
                  {{(attention.outputGate ? 2 : 1) * queries, MatrixRole::QueryOrValue},
                   {keys, MatrixRole::Attention},
                   {attention.projects == KeysAndValues ? keys : Width(), MatrixRole::QueryOrValue}},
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
    layer.project(uncut(layer.hidden), {{key}, {uncut(indexer.heads)}});
    layer.parameters += 2 * key; // A LayerNorm.
    layer.kept += uncut(queries) + key;
    layer.scores.push_back({.heads = 1.0 * indexer.heads, .queryWidth = queries, .keysAndValues = key});
}

} // namespace

Width Attention::keysAndValues() const
{
    // Latent attention expands keys and values for every head.
    return latent ? cut(1.0 * heads * (headSize + latent->valueSize))
                  : Width{.grouped = 2.0 * keyValueHeads * headSize};
}

void Attention::describe(Anatomy& layer) const
{
    const Width queries = cut(1.0 * heads * headSize);
    const Width outputs = cut(1.0 * heads * (latent ? latent->valueSize : headSize));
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
                            .sight = sight});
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
