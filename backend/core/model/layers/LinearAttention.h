#pragma once

#include "core/model/LayerOperations.h"

namespace shardwise {

/// The gated delta rule: each head keeps a matrix from keys to values, and corrects it token by token.
struct LinearAttention {
    int keyHeads = 0;
    int keySize = 0;
    int valueHeads = 0;
    int valueSize = 0;
    int kernel = 0; ///< The kernel size of the preceding convolution.
    /// Kimi's delta attention has per-channel decay. This is the rank of its low-rank decay and gate
    /// projections.
    int gateRank = 0;

    [[nodiscard]] static constexpr LayerFeature feature()
    {
        return {"linear-attention", translatable("Shardwise", "linear attention")};
    }
    [[nodiscard]] std::vector<int> headCounts() const { return {keyHeads, valueHeads}; }
    void describe(LayerOperations& layer) const;
    bool operator==(const LinearAttention&) const = default;
};

} // namespace shardwise
