#pragma once

#include "core/cost/Job.h"
#include "core/layout/Layout.h"
#include "core/model/ModelShape.h"

#include <algorithm>

namespace shardwise {

/// What one GPU sees of one micro-batch and one layer.
struct Slice {
    double tokens = 0;
    double ownTokens = 0; ///< Outside the products that TP cuts: fewer with sequence parallelism.
    double heads = 0;
    double queryWidth = 0;
    double keyValueWidth = 0; ///< Keys and values together. TP beyond their heads repeats them.
    double outputWidth = 0;
    double vocabulary = 0;
    double routedTokens = 0; ///< Visits to its experts. EP cancels: it receives as many as it sends.
};

[[nodiscard]] inline Slice sliceOf(const ModelShape& shape, const Job& job, const Layout& layout)
{
    const Attention& attention = shape.attention;
    const double tp = layout.tp();
    const double tokens = 1.0 * layout.microBatch() * job.sequenceLength / layout.cp();
    const double ownTokens = layout.sequenceParallel() ? tokens / tp : tokens;
    const double heads = attention.heads / tp;
    // Latent attention expands keys and values for every head.
    const double keyValueHeads = attention.latent ? heads : std::max(1.0, attention.keyValueHeads / tp);
    const int valueSize = attention.latent ? attention.latent->valueSize : attention.headSize;
    return {.tokens = tokens,
            .ownTokens = ownTokens,
            .heads = heads,
            .queryWidth = heads * attention.headSize,
            .keyValueWidth = keyValueHeads * (attention.headSize + valueSize),
            .outputWidth = heads * valueSize,
            .vocabulary = shape.embedding.vocabulary / tp,
            .routedTokens = shape.experts ? ownTokens * shape.experts->perToken : 0};
}

/// One value for each kind of block that a model is stacked from.
template <typename Value>
struct Blocks {
    Value input;  ///< The embedding.
    Value dense;  ///< A layer.
    Value sparse; ///< A layer with experts.
    Value output; ///< The head and the loss.
};

/// The blocks on one pipeline stage.
struct StageContents {
    int layers = 0;
    int sparseLayers = 0;
    bool first = false;
    bool last = false;

    /// The sum over its blocks.
    [[nodiscard]] double sum(const Blocks<double>& each) const
    {
        return ((layers - sparseLayers) * each.dense) + (sparseLayers * each.sparse)
               + (first ? each.input : 0) + (last ? each.output : 0);
    }

    bool operator==(const StageContents&) const = default;
};

/// One figure of each block.
template <typename Value>
[[nodiscard]] Blocks<double> eachOf(const Blocks<Value>& blocks, auto figure)
{
    return {figure(blocks.input), figure(blocks.dense), figure(blocks.sparse), figure(blocks.output)};
}

} // namespace shardwise
