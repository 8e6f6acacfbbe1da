#pragma once

#include "core/model/Model.h"
#include "core/serve/Workload.h"

namespace shardwise {

inline constexpr int tokensPerCacheBlock = 16;

/// What one GPU keeps of one request in one layer.
struct LayerCache {
    Bytes perToken = 0;
    Bytes perWindowToken = 0;
    int window = 0;
    Bytes state = 0; ///< Of a recurrent layer, whatever the length.
    // A decoding step may read less than is kept, or another layer's cache.
    Bytes readPerToken = 0;
    Bytes readPerChosen = 0;
    int chosen = 0; ///< The most tokens in its window, or that its indexer picks.

    /// `inFlight` are the tokens that a step adds before those that have left the window are freed.
    [[nodiscard]] Bytes of(double tokens, double inFlight) const;
    [[nodiscard]] Bytes readAt(double tokens) const;
};

/// One GPU's share of one kind of layer.
struct ServedLayer {
    int count = 0;
    Bytes denseBytes = 0;     ///< All that a token is multiplied by, apart from the routed experts.
    Bytes tableBytes = 0;     ///< Looked up, and so not read in each step.
    double wideWeights = 0;   ///< The dense weights that stay in 16 bits.
    double narrowWeights = 0; ///< The dense weights that are quantised.
    Bytes expertBytes = 0;
    double expertWeights = 0;
    ExpertRouting routing;
    double mlpWidth = 0; ///< The total width of the MLPs that a token passes through.
    int reductions = 0;
    std::vector<Scores> scores;
    LayerCache cache;
    double padding = 1; ///< The engine pads the layers of each kind of cache to whole groups.

    [[nodiscard]] Bytes weightBytes() const { return denseBytes + tableBytes + expertBytes; }
};

/// One entry for each of the shape's kinds.
[[nodiscard]] std::vector<ServedLayer> servedLayersOf(const Model& model, const Checkpoint& weights,
                                                      CacheFormat cache, const ServingLayout& layout);

} // namespace shardwise
