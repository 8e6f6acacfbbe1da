#pragma once

#include "core/tensor/TensorSetup.h"

#include <array>

namespace shardwise {

enum class Collective { None, AllReduce, AllGather };

/// The dimension along which a grid is sharded.
enum class Cut { None, Rows, Columns };

/// One tensor-parallel forward pass, with all its intermediate values.
struct ShardedPass {
    TensorShape shape;
    std::vector<Span> shards;
    std::vector<Numbers> partials; ///< One vector per GPU.
    Collective collective = Collective::None;
    Numbers unsharded; ///< Y as one GPU with the whole of W computes it.
    std::array<Grid, operandCount> grids;

    [[nodiscard]] const Grid& operator[](Operand operand) const
    {
        return grids.at(static_cast<int>(operand));
    }
    [[nodiscard]] int at(Cell cell) const { return (*this)[cell.operand].at(cell.row, cell.column); }
    [[nodiscard]] bool has(Cell cell) const;
    [[nodiscard]] bool matchesUnsharded() const { return (*this)[Operand::Y].values == unsharded; }

    [[nodiscard]] Cut cutOf(Operand operand) const;
    /// -1 where every GPU has the cell.
    [[nodiscard]] int gpuOf(Cell cell) const;
};

/// `setup.shape.canBeCut()` must hold.
[[nodiscard]] ShardedPass runPass(const TensorSetup& setup);

/// The first layer of an MLP pair, split by columns instead of rows, so that the ReLU gets partial sums.
struct ColumnsFirst {
    Grid partials;
    Numbers sumThenRelu; ///< Correct, but needs a second all-reduce.
    Numbers reluThenSum; ///< The wrong result of skipping that all-reduce.

    [[nodiscard]] Numbers wrongRows() const;
};

/// Uses at least two GPUs, and no more than W has columns.
[[nodiscard]] ColumnsFirst runColumnsFirst(TensorSetup setup);

} // namespace shardwise
