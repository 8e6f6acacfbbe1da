#pragma once

#include "core/tensor/TensorSetup.h"

#include <array>

namespace shardwise {

enum class Collective { None, AllReduce, AllGather };

/// The side along which the GPUs share a grid out.
enum class Cut { None, Rows, Columns };

/// One forward pass, with every number on its way.
struct ShardedPass {
    TensorShape shape;
    std::vector<Span> shards;
    std::vector<Numbers> partials; ///< A vector a GPU.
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
    /// Each GPU's rows or columns of a grid that is cut.
    [[nodiscard]] std::vector<Span> spansOf(Operand operand) const;
    /// -1 where every GPU has the cell.
    [[nodiscard]] int gpuOf(Cell cell) const;
};

/// The shape has to be one that can be cut.
[[nodiscard]] ShardedPass runPass(const TensorSetup& setup);

/// The first layer of an MLP pair, cut by columns instead: the ReLU then meets partial sums.
struct ColumnsFirst {
    Grid partials;
    Numbers sumThenRelu; ///< Right, at the price of a second all-reduce.
    Numbers reluThenSum; ///< What the GPUs would work with if they skipped it.

    [[nodiscard]] Numbers wrongRows() const;
};

/// On two GPUs at the least, and on no more than W has columns.
[[nodiscard]] ColumnsFirst runColumnsFirst(TensorSetup setup);

} // namespace shardwise
