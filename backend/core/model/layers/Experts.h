#pragma once

#include "core/model/layers/Mlp.h"

namespace shardwise {

struct Experts {
    int count = 0;
    int perToken = 0;
    Mlp routed;
    int latentWidth = 0; ///< Where they do not work at the hidden size, but between two projections.
    bool routerBias = false;
    bool routerScales = false; ///< It learns a scale for each input and for each expert.
    int sharedCount = 0;       ///< Experts that every token visits.
    Mlp shared;
    bool sharedGate = false;

    [[nodiscard]] static constexpr LayerFeature feature()
    {
        return {"experts", translatable("Shardwise", "experts")};
    }
    void describe(LayerOperations& layer) const;
    bool operator==(const Experts&) const = default;
};

} // namespace shardwise
