#pragma once

#include "core/model/LayerOperations.h"

namespace shardwise {

/// Mamba-2.
struct Mamba {
    int heads = 0;
    int headSize = 0;
    int groups = 0;
    int stateSize = 0;
    int kernel = 0;
    bool kernelBias = true;
    bool inputBias = false;
    bool outputBias = false;
    bool norm = true;

    [[nodiscard]] static constexpr LayerFeature feature() { return {"mamba", "Mamba"}; }
    [[nodiscard]] std::vector<int> headCounts() const { return {heads}; }
    void describe(LayerOperations& layer) const;
    bool operator==(const Mamba&) const = default;
};

} // namespace shardwise
