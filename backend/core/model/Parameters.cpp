#include "core/model/Parameters.h"

namespace shardwise {
namespace {

double linear(double inputs, double outputs, bool bias = false)
{
    return (inputs * outputs) + (bias ? outputs : 0);
}

double latentAttentionParameters(double hidden, const Attention& attention, const LatentAttention& latent)
{
    const double heads = attention.heads;
    const double queryWidth = heads * attention.headSize;
    // Each low-rank path is a projection down, a norm and a projection up.
    const double queries = latent.queryRank == 0
                               ? linear(hidden, queryWidth)
                               : linear(hidden, latent.queryRank, attention.inputBias) + latent.queryRank
                                     + linear(latent.queryRank, queryWidth);
    const double keysAndValues =
        linear(hidden, latent.keyValueRank + latent.rotarySize, attention.inputBias) + latent.keyValueRank
        + linear(latent.keyValueRank, heads * (attention.headSize - latent.rotarySize + latent.valueSize));
    return queries + keysAndValues + linear(heads * latent.valueSize, hidden, attention.outputBias);
}

double vocabularyMatrix(const ModelShape& shape)
{
    return linear(shape.embedding.vocabulary, shape.embedding.width);
}

double allMlpParameters(const ModelShape& shape)
{
    const double dense = mlpParameters(shape, shape.mlp.width);
    if (!shape.experts)
        return shape.layers * dense;

    const Experts& experts = *shape.experts;
    const double sparse = routerParameters(shape) + (experts.count * mlpParameters(shape, experts.width))
                          + (experts.sharedCount * mlpParameters(shape, experts.sharedWidth));
    const auto sparseLayers = static_cast<double>(experts.layers.size());
    return (sparseLayers * sparse) + ((shape.layers - sparseLayers) * dense);
}

} // namespace

double attentionParameters(const ModelShape& shape)
{
    const double hidden = shape.hidden;
    const Attention& attention = shape.attention;
    if (attention.latent)
        return latentAttentionParameters(hidden, attention, *attention.latent);

    const double headSize = attention.headSize;
    const double queryWidth = attention.heads * headSize;
    return linear(hidden, queryWidth + (2 * attention.keyValueHeads * headSize), attention.inputBias)
           + linear(queryWidth, hidden, attention.outputBias) + (attention.headNorms ? 2 * headSize : 0);
}

double mlpParameters(const ModelShape& shape, double width)
{
    const int matricesUp = shape.mlp.gated ? 2 : 1;
    return (matricesUp * linear(shape.hidden, width, shape.mlp.bias))
           + linear(width, shape.hidden, shape.mlp.bias);
}

double routerParameters(const ModelShape& shape)
{
    return linear(shape.hidden, shape.experts->count + (shape.experts->sharedGate ? 1 : 0));
}

double lookupParameters(const ModelShape& shape)
{
    return linear(shape.embedding.learnedPositions, shape.hidden)
           + (shape.embedding.tied ? 0 : vocabularyMatrix(shape));
}

double totalParameters(const ModelShape& shape)
{
    const double hidden = shape.hidden;
    const double projections =
        shape.embedding.width == shape.hidden ? 0 : 2 * linear(shape.embedding.width, hidden);
    const int norms = (shape.layers * shape.norms.perLayer) + shape.norms.outsideLayers;
    return lookupParameters(shape) + vocabularyMatrix(shape) + projections
           + (norms * shape.norms.vectorsEach * hidden) + (shape.layers * attentionParameters(shape))
           + allMlpParameters(shape);
}

double activeParameters(const ModelShape& shape)
{
    if (!shape.experts)
        return totalParameters(shape);

    const Experts& experts = *shape.experts;
    const double unvisited = static_cast<double>(experts.layers.size()) * (experts.count - experts.perToken);
    return totalParameters(shape) - (unvisited * mlpParameters(shape, experts.width));
}

} // namespace shardwise
