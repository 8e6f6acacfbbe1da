#include "core/cost/BlockMemory.h"

#include "core/cost/Constants.h"
#include "core/model/Parameters.h"

#include <utility>

namespace shardwise {
namespace {

/// A score before and after dropout, and the mask between them.
constexpr Bytes bytesPerScore = 5;

void keepMlp(BlockMemory& block, const Mlp& mlp, double values)
{
    block.activations += bytesPerActivation * (mlp.gated ? 3 : 2) * values;
    block.unfused += mlp.gated ? bytesPerActivation * values : 0;
}

/// A layer without its MLP.
BlockMemory attentionBlock(const ModelShape& shape, const Job& job, const Layout& layout, const Slice& slice)
{
    const Attention& attention = shape.attention;
    const double hidden = shape.hidden;
    const double norms = shape.norms.perLayer;
    const double projected = slice.queryWidth + slice.keyValueWidth;
    const double queriesAndKeys = slice.tokens * (projected - (slice.keyValueWidth / 2));

    // TP cuts the heads, and leaves the norms and the low-rank projections whole.
    const auto& latent = attention.latent;
    const double lowRank = latent ? latent->queryRank + latent->keyValueRank + latent->rotarySize : 0;
    const double whole = hidden * lowRank;
    const double repeatedKeys =
        latent ? 0 : slice.keyValueWidth - (2.0 * attention.keyValueHeads * attention.headSize / layout.tp());
    BlockMemory block{.parameters = ((attentionParameters(shape) - whole) / layout.tp()) + whole
                                    + (hidden * repeatedKeys) + (norms * shape.norms.vectorsEach * hidden)};

    block.activations =
        bytesPerActivation
        * ((2 * slice.ownTokens * ((norms * hidden) + lowRank))
           + (slice.tokens * (projected + slice.outputWidth)) + (attention.headNorms ? queriesAndKeys : 0));
    if (job.technique.attention == AttentionKernel::Standard) {
        const Bytes scores = bytesPerScore * slice.tokens * slice.heads * job.sequenceLength;
        (layout.recompute() == Recompute::None ? block.activations : block.recomputed) += scores;
    }

    // PyTorch has a fused LayerNorm. Unfused, an RMSNorm keeps one more vector, and rotary its inputs.
    const double ofNorms = shape.norms.vectorsEach == 1 ? norms * slice.ownTokens * hidden : 0;
    const double ofRotary = shape.embedding.learnedPositions == 0 ? queriesAndKeys : 0;
    block.unfused = bytesPerActivation * (ofNorms + ofRotary);
    return block;
}

BlockMemory denseLayer(BlockMemory block, const ModelShape& shape, const Layout& layout, const Slice& slice)
{
    block.parameters += mlpParameters(shape, shape.mlp.width) / layout.tp();
    keepMlp(block, shape.mlp, slice.tokens * shape.mlp.width / layout.tp());
    return block;
}

BlockMemory sparseLayer(BlockMemory block, const ModelShape& shape, const Layout& layout, const Slice& slice)
{
    const Experts& experts = *shape.experts;
    block.parameters += routerParameters(shape)
                        + (experts.sharedCount * mlpParameters(shape, experts.sharedWidth) / layout.tp());
    block.expertParameters = experts.count * mlpParameters(shape, experts.width) / layout.ep();
    keepMlp(block, shape.mlp,
            (slice.routedTokens * experts.width)
                + (slice.tokens * experts.sharedCount * experts.sharedWidth / layout.tp()));
    // Each visit's input, and the router's 32-bit scores.
    block.activations +=
        bytesPerActivation * ((slice.routedTokens * shape.hidden) + (2 * slice.ownTokens * experts.count));
    return block;
}

} // namespace

Blocks<BlockMemory> memoryOfBlocks(const Model& model, const Job& job, const Layout& layout)
{
    const ModelShape& shape = model.shape;
    const Slice slice = sliceOf(shape, job, layout);
    const Bytes layerInput = bytesPerActivation * slice.ownTokens * shape.hidden;
    const auto recomputed = [&](BlockMemory layer) {
        if (layout.recompute() == Recompute::Full) {
            layer.recomputed += std::exchange(layer.activations, layerInput);
            layer.unfused = 0;
        }
        return layer;
    };

    const double matrix = slice.vocabulary * shape.embedding.width;
    const double projection =
        shape.embedding.width == shape.hidden ? 0 : 1.0 * shape.embedding.width * shape.hidden;
    const bool sharesMatrix = shape.embedding.tied && layout.pp() == 1;
    const BlockMemory attention = attentionBlock(shape, job, layout, slice);
    Blocks<BlockMemory> blocks{
        .input = {.parameters =
                      matrix + projection + (1.0 * shape.embedding.learnedPositions * shape.hidden)},
        .dense = recomputed(denseLayer(attention, shape, layout, slice)),
        .sparse = shape.experts ? recomputed(sparseLayer(attention, shape, layout, slice)) : BlockMemory(),
        .output = {.parameters = (sharesMatrix ? 0 : matrix) + projection
                                 + (1.0 * shape.norms.outsideLayers * shape.norms.vectorsEach * shape.hidden),
                   .activations = 2 * layerInput}};
    // A typical shape misses the size that was asked for by a little, which the layers make up.
    if (model.origin == Model::Origin::Size)
        blocks.dense.parameters += (model.parameters - totalParameters(shape)) / shape.layers / layout.tp();
    return blocks;
}

} // namespace shardwise
