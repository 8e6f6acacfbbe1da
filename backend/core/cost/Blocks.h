#pragma once

#include "core/model/ModelShape.h"

#include <array>

namespace shardwise {

/// One value for each kind of block that a model is stacked from.
template <typename Value>
struct Blocks {
    Value input{}; ///< The embedding.
    std::array<Value, mostLayerKinds> layers{};
    Value output{}; ///< The head and the loss.
};

/// The blocks on one pipeline stage.
struct StageContents {
    std::array<int, mostLayerKinds> ofKind{};
    int layers = 0;
    bool first = false;
    bool last = false;

    /// Calls `visit(value, count)` for each kind of layer on this stage.
    template <typename Value>
    void forEachLayer(const Blocks<Value>& blocks, const auto& visit) const
    {
        for (std::size_t kind = 0; kind < ofKind.size(); ++kind) {
            if (ofKind.at(kind) > 0)
                visit(blocks.layers.at(kind), ofKind.at(kind));
        }
    }

    /// Like `forEachLayer`, but also visits the embedding and the head if the stage has them.
    template <typename Value>
    void forEach(const Blocks<Value>& blocks, const auto& visit) const
    {
        forEachLayer(blocks, visit);
        if (first)
            visit(blocks.input, 1);
        if (last)
            visit(blocks.output, 1);
    }

    bool operator==(const StageContents&) const = default;
};

} // namespace shardwise
