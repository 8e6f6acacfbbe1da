#pragma once

#include "core/model/layers/Mlp.h"

namespace shardwise {

struct Experts {
    int count = 0;
    int perToken = 0;
    Mlp routed;
    int latentWidth = 0; ///< The experts' input and output width, if projected from the hidden size.
    bool routerBias = false;
    bool routerScales = false; ///< The router learns a scale per input and per expert.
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
