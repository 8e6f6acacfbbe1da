#include "core/model/Parameters.h"

namespace shardwise {
namespace {

double sumOverLayers(const ModelShape& shape, const auto& figure)
{
    double sum = 0;
    for (int kind = 0; const LayerTotals& layer : shape.totalsOfKinds())
        sum += shape.layersOfKind(kind++) * figure(layer);
    return sum;
}

double vocabularyMatrix(const ModelShape& shape)
{
    return 1.0 * shape.embedding.vocabulary * shape.embedding.width;
}

double inputTables(const ModelShape& shape)
{
    return (1.0 * shape.embedding.learnedPositions * shape.hidden)
           + (shape.embedding.tied ? 0 : vocabularyMatrix(shape));
}

double outsideLayers(const ModelShape& shape)
{
    const Embedding& embedding = shape.embedding;
    const double projections = embedding.width == shape.hidden ? 0 : 2.0 * embedding.width * shape.hidden;
    const auto* perLayer = shape.find<LayerEmbedding>(); // Per-layer embeddings share one norm.
    // Hyper-connection streams are merged at the end, using weights, a bias and a scale.
    const double merging = shape.streams > 0 ? (shape.streams * (shape.residual() + 1.0)) + 1 : 0;
    return merging + inputTables(shape) + vocabularyMatrix(shape)
           + (embedding.headBias ? embedding.vocabulary : 0) + projections
           + (1.0 * shape.norms.outsideLayers * shape.norms.vectorsEach * shape.hidden)
           + (perLayer != nullptr ? perLayer->width : 0);
}

double countWith(const ModelShape& shape, int ExpertRouting::* experts)
{
    return outsideLayers(shape) + sumOverLayers(shape, [experts](const LayerTotals& layer) {
               return layer.parameters.total() + (layer.routing.*experts * layer.routing.parametersEach);
           });
}

} // namespace

double totalParameters(const ModelShape& shape)
{
    return countWith(shape, &ExpertRouting::experts);
}

double activeParameters(const ModelShape& shape)
{
    return countWith(shape, &ExpertRouting::visits);
}

double lookupParameters(const ModelShape& shape)
{
    return inputTables(shape)
           + sumOverLayers(shape, [](const LayerTotals& layer) { return layer.lookedUp.total(); });
}

double mixingPerToken(const ModelShape& shape, int sequenceLength)
{
    return sumOverLayers(shape, [sequenceLength](const LayerTotals& layer) {
        double sum = layer.scanned.total();
        for (const Scores& scores : layer.scores)
            sum += (scores.queryWidth + scores.outputWidth) * scores.pattern.widest(sequenceLength);
        return sum;
    });
}

} // namespace shardwise
