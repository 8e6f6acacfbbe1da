#include "core/cost/BlockMemory.h"

#include "core/cost/Constants.h"
#include "core/cost/FrameworkProfile.h"
#include "core/cost/Slice.h"
#include "core/cost/StatePlacement.h"

#include <utility>

namespace shardwise {
namespace {

/// A score before and after dropout, and the mask between them.
constexpr Bytes bytesPerScore = 5;

HeldWeights trainedOrFrozen(double parameters, const Technique& technique)
{
    return technique.adapts() ? HeldWeights{.frozen = statePerParameter.weights * parameters}
                              : HeldWeights{.parameters = parameters};
}

HeldWeights weightsOf(const LayerTotals& layer, const Slice& slice, const Technique& technique, int ep)
{
    const double parameters = slice.of(layer.parameters);
    const double experts = layer.routing.experts * layer.routing.parametersEach / ep;
    if (!technique.adapts())
        return {.parameters = parameters, .expertParameters = experts};
    const double matrices = slice.of(layer.matrices);
    const Bytes each = technique.method == Method::Qlora ? constants.perQuantised : statePerParameter.weights;
    return {.parameters = technique.loraRank * slice.of(adaptedSides(layer, technique.loraTargets)),
            .frozen = (each * matrices) + (statePerParameter.weights * (parameters - matrices)),
            .frozenExperts = each * experts};
}

/// The activation count summed over the inputs, or the outputs, of all the layer's matmuls.
double sidesOfProducts(const LayerTotals& layer, const Slice& slice, Width MatrixProduct::* side)
{
    double values = 0;
    for (const MatrixProduct& product : layer.products)
        values += (product.routed ? layer.routing.visits : 1) * slice.values(product.*side);
    return values;
}

/// The activations that a layer saves without recompute.
BlockMemory keptOf(const LayerTotals& layer, const Slice& slice, const Execution& job, const Layout& layout)
{
    const FrameworkProfile& profile = profileOf(job.framework);
    const Bytes unfused = bytesPerActivation * slice.values(layer.unfused);
    BlockMemory block{.activations = bytesPerActivation * slice.values(layer.kept),
                      .unfused = profile.unfused == FrameworkProfile::Unfused::Possible ? unfused : 0};
    if (job.unfused)
        block.activations += unfused;
    // Transformer Engine saves matmul inputs in FP8, which is one byte less per value.
    if (profile.tunedMatrices && job.technique.precision == Precision::Fp8)
        block.activations -= sidesOfProducts(layer, slice, &MatrixProduct::inputs);
    // SDPA keeps a window's mask, and with a mask it repeats the keys and values for every head.
    for (const Scores& scores : layer.scores) {
        if (job.masks(scores.pattern) && job.technique.attention == AttentionKernel::Flash)
            block.activations += bytesPerActivation
                                 * ((slice.tokens() * job.sequenceLength)
                                    + slice.values(cut(scores.queryWidth + scores.outputWidth))
                                    - slice.values(scores.keysAndValues));
    }
    if (profile.allocatesAsItGoes)
        block.atWork = constants.widestGradients * bytesPerActivation * slice.values(layer.widest);
    if (job.technique.attention == AttentionKernel::Standard) {
        for (const Scores& scores : layer.scores) {
            (layout.recompute() == Recompute::None ? block.activations : block.atWork) +=
                bytesPerScore * slice.values(cut(scores.heads)) * scores.pattern.keysIn(job.sequenceLength);
        }
    }
    return block;
}

/// The activation bytes that a layer still saves under recompute. Empty if it saves them all.
std::optional<Bytes> checkpointOf(const LayerTotals& layer, const Slice& slice, const Execution& job,
                                  Recompute recompute)
{
    double values = slice.values(uncut(layer.residual));
    if (recompute == Recompute::Full)
        return bytesPerActivation * values;
    if (recompute == Recompute::None
        || profileOf(job.framework).selective == FrameworkProfile::Selective::Scores)
        return std::nullopt;
    for (const Scores& scores : layer.scores)
        values += slice.values(cut(scores.outputWidth));
    return bytesPerActivation * (values + (sidesOfProducts(layer, slice, &MatrixProduct::outputs) / 2));
}

BlockMemory memoryOfLayer(const LayerTotals& layer, const Execution& job, const Layout& layout)
{
    const Slice slice(job, layout, layer.groups);
    BlockMemory block = keptOf(layer, slice, job, layout);
    block.weights = weightsOf(layer, slice, job.technique, layout.ep());
    if (const auto checkpoint = checkpointOf(layer, slice, job, layout.recompute())) {
        block.atWork += std::exchange(block.activations, *checkpoint);
        block.unfused = 0;
    }
    // Under autocast the residual stream is FP32. That widens the saved inputs of two norms, or under full
    // recompute the layer's input.
    if (autocastsWideWeights(job, layout))
        block.activations += (layout.recompute() == Recompute::Full ? 1 : 2) * bytesPerActivation
                             * slice.values(uncut(layer.residual));
    // Ring attention needs two more KV buffers: one being received and one being sent.
    if (layout.cp() > 1 && !layer.scores.empty())
        block.atWork += 2 * bytesPerActivation * slice.values(layer.scores.front().keysAndValues);
    return block;
}

} // namespace

Blocks<BlockMemory> memoryOfBlocks(const Model& model, std::span<const LayerTotals> layers,
                                   const Execution& job, const Layout& layout)
{
    const ModelShape& shape = model.shape;
    const Embedding& embedding = shape.embedding;
    const double matrix = 1.0 * embedding.vocabulary * embedding.width / vocabularyShards(job, layout);
    const double projection = embedding.width == shape.hidden ? 0 : 1.0 * embedding.width * shape.hidden;
    const double positions = 1.0 * embedding.learnedPositions * shape.hidden;
    const double norms = 1.0 * shape.norms.outsideLayers * shape.norms.vectorsEach * shape.hidden;
    const bool sharesMatrix = embedding.tied && layout.pp() == 1;
    Blocks<BlockMemory> blocks{
        .input = {.weights = trainedOrFrozen(matrix + projection + positions, job.technique)},
        .output = {.weights =
                       trainedOrFrozen((sharesMatrix ? 0 : matrix) + projection + norms, job.technique),
                   .activations = 2 * bytesPerActivation * Slice(job, layout).values(uncut(shape.hidden))}};
    for (std::size_t kind = 0; kind < layers.size(); ++kind)
        blocks.layers.at(kind) = memoryOfLayer(layers[kind], job, layout);
    return blocks;
}

} // namespace shardwise
