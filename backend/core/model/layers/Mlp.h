#pragma once

#include "core/model/LayerOperations.h"

namespace shardwise {

struct Mlp {
    int width = 0;
    bool gated = true; ///< Three matrices instead of two.
    bool bias = false;
    int activationParameters = 0; ///< xIELU learns two.

    [[nodiscard]] static constexpr LayerFeature feature()
    {
        return {"mlp", translatable("Shardwise", "a dense MLP"), true};
    }
    void describe(LayerOperations& layer) const;
    /// Like `describe`, with inner width `inner`. Used to merge several shared experts.
    void describeAs(LayerOperations& layer, const Width& inner) const;
    bool operator==(const Mlp&) const = default;
};

} // namespace shardwise
