#include "core/cost/StepTime.h"

#include "core/cost/Collectives.h"
#include "core/cost/ModelState.h"
#include "core/model/Parameters.h"

#include <algorithm>

namespace shardwise {
namespace {

constexpr Job usualJob{.sequenceLength = 4096, .globalBatch = 1024};
constexpr Bytes bytesPerActivation = 2;
constexpr int allReducesPerLayer = 4; // After attention and after the MLP, forward and backward.
constexpr double forwardShare = 1.0 / 3;

/// The passes of one micro-batch on one stage, which data-parallel traffic can hide behind.
struct Cover {
    Seconds forward = 0;
    Seconds backward = 0;
    int layers = 1;

    /// Traffic moves a layer at a time, so one layer's worth always shows.
    [[nodiscard]] Seconds exposed(Seconds traffic, Seconds pass) const
    {
        return std::max(traffic - pass, traffic / layers);
    }
};

/// `transfer` is one all-gather of a GPU's weights, or one reduce-scatter of its gradients.
Seconds exposedDataParallelTime(ZeroStage zero, Seconds transfer, Cover cover, int microBatches)
{
    const Seconds gather = cover.exposed(transfer, cover.forward);
    const Seconds scatter = cover.exposed(transfer, cover.backward);
    const Seconds both = cover.exposed(2 * transfer, cover.backward);
    switch (zero) {
    case ZeroStage::None: return both;
    case ZeroStage::Optimizer: return gather + scatter;
    // What no GPU keeps whole has to travel for every micro-batch.
    case ZeroStage::Gradients: return gather + (microBatches * scatter);
    case ZeroStage::Weights: break;
    }
    return microBatches * (gather + both);
}

Seconds computeTime(double flops, int gpus, const GpuType& gpu)
{
    return flops / (gpus * gpu.peakFlops * gpu.sustainedShare);
}

Bytes activationsOf(const Model& model, int tokens)
{
    return bytesPerActivation * tokens * model.shape.hidden;
}

} // namespace

Job typicalJob(const Layout& layout)
{
    const int perReplica = std::max(divideRoundingUp(usualJob.globalBatch, layout.dp()), layout.pp());
    return {.sequenceLength = usualJob.sequenceLength, .globalBatch = perReplica * layout.dp()};
}

double flopsPerToken(const Model& model, int sequenceLength)
{
    const ModelShape& shape = model.shape;
    const Attention& attention = shape.attention;
    const int valueSize = attention.latent ? attention.latent->valueSize : attention.headSize;
    const double scores =
        1.0 * shape.layers * attention.heads * (attention.headSize + valueSize) * sequenceLength;
    return 6 * (model.activeParameters - lookupParameters(shape) + scores);
}

LayerTime forwardLayerTime(const Model& model, const Hardware& hardware, int tokens)
{
    const Embedding& embedding = model.shape.embedding;
    const double outputHead = 2.0 * embedding.vocabulary * embedding.width;
    const double flops =
        tokens * ((forwardShare * flopsPerToken(model, tokens)) - outputHead) / model.shape.layers;
    return {.gpus = hardware.gpus,
            .compute = computeTime(flops, hardware.gpus, hardware.gpu),
            .communication =
                allReducesPerLayer / 2.0
                * allReduceTime(activationsOf(model, tokens), {.size = hardware.gpus}, hardware)};
}

StepTime estimateStep(const Model& model, const Hardware& hardware, const Layout& layout, Job job)
{
    const Group tensorGroup{.size = layout.tp(), .stride = 1};
    const Group dataGroup{.size = layout.dp(), .stride = layout.tp()};
    const Group pipelineGroup{.size = layout.pp(), .stride = layout.tp() * layout.dp()};
    const int microBatches = divideRoundingUp(job.globalBatch, layout.dp());
    const int layers = model.shape.layers;

    const Seconds layerCompute =
        computeTime(job.sequenceLength * flopsPerToken(model, job.sequenceLength), layout.tp(), hardware.gpu)
        / layers;
    const Bytes activations = activationsOf(model, job.sequenceLength);
    const Seconds layerTraffic = allReducesPerLayer * allReduceTime(activations, tensorGroup, hardware);
    const Seconds sends = 2 * sendTime(activations / layout.tp(), pipelineGroup, hardware);

    // The longest stage paces the pipeline, which takes pp - 1 extra beats to fill and drain.
    const int longestStage = layersOfStage(layers, layout.pp(), 0).count;
    const Seconds stageWork = longestStage * (layerCompute + layerTraffic);
    const int beats = microBatches + layout.pp() - 1;
    const double busyLayers = 1.0 * microBatches * layers / layout.pp();
    const double idleLayers = (1.0 * beats * longestStage) - busyLayers;

    const Bytes weights = statePerParameter.weights * model.parameters / layout.gpusPerReplica();
    const Cover cover{.forward = forwardShare * stageWork,
                      .backward = (1 - forwardShare) * stageWork,
                      .layers = longestStage};

    return {.compute = busyLayers * layerCompute,
            .tensorParallel = busyLayers * layerTraffic,
            .pipeline = (idleLayers * (layerCompute + layerTraffic)) + (beats * sends),
            .dataParallel = exposedDataParallelTime(
                layout.zero(), allGatherTime(weights, dataGroup, hardware), cover, microBatches),
            .lastBackward = cover.backward};
}

} // namespace shardwise
