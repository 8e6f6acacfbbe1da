#pragma once

#include "core/model/LayerOperations.h"

namespace shardwise {

/// A short convolution between two gates.
struct Convolution {
    int kernel = 0;
    bool bias = false;

    [[nodiscard]] static constexpr LayerFeature feature()
    {
        return {"convolution", translatable("Shardwise", "a convolution")};
    }
    void describe(LayerOperations& layer) const;
    bool operator==(const Convolution&) const = default;
};

} // namespace shardwise
