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

StepTime estimateStep(const Model& model, const Hardware& hardware, const Layout& layout, Job job)
{
    const Group tensorGroup{.size = layout.tp(), .stride = 1};
    const Group dataGroup{.size = layout.dp(), .stride = layout.tp()};
    const Group pipelineGroup{.size = layout.pp(), .stride = layout.tp() * layout.dp()};
    const int microBatches = divideRoundingUp(job.globalBatch, layout.dp());
    const int layers = model.shape.layers;

    const FlopsPerSecond groupRate = layout.tp() * hardware.gpu.peakFlops * hardware.gpu.sustainedShare;
    const Seconds layerCompute =
        job.sequenceLength * flopsPerToken(model, job.sequenceLength) / groupRate / layers;
    const Bytes activations = bytesPerActivation * job.sequenceLength * model.shape.hidden;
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
