#pragma once

#include "core/model/LayerOperations.h"

namespace shardwise {

/// A small embedding of the token for this layer alone, which a gate mixes in.
struct LayerEmbedding {
    int vocabulary = 0;
    int width = 0;

    [[nodiscard]] static constexpr LayerFeature feature()
    {
        return {"layer-embedding", translatable("Shardwise", "a per-layer embedding")};
    }
    void describe(LayerOperations& layer) const;
    bool operator==(const LayerEmbedding&) const = default;
};

} // namespace shardwise
