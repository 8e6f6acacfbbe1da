#pragma once

#include "core/tensor/ShardedPass.h"

namespace shardwise {

/// How a cell was computed. Empty for an input cell.
struct Derivation {
    std::vector<std::vector<Product>> products; ///< One list per contributing GPU.
    std::vector<Cell> sources;
};

[[nodiscard]] Derivation derivationOf(const ShardedPass& pass, Cell cell);

} // namespace shardwise
