#pragma once

#include "core/tensor/ShardedPass.h"

namespace shardwise {

/// How a cell came about. That of an input is empty.
struct Derivation {
    std::vector<std::vector<Product>> products; ///< Those of each GPU that had a part in it.
    std::vector<Cell> sources;
};

[[nodiscard]] Derivation derivationOf(const ShardedPass& pass, Cell cell);

} // namespace shardwise
