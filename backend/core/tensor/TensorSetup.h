#pragma once

#include "core/Grid.h"
#include "core/SeededRandom.h"

#include <map>
#include <optional>

namespace shardwise {

inline constexpr int mostTensorGpus = 16;
inline constexpr Range allowedTensorGpus{.least = 1, .most = mostTensorGpus};
inline constexpr Range allowedTensorSide{.least = 1, .most = 64};
inline constexpr Range allowedCellValue{.least = -9, .most = 9};

enum class Split {
    Columns,
    Rows,
    Mlp ///< W by rows, a ReLU, then W2 by columns.
};

/// The grids of a pass in data-flow order. Only an MLP pair has `Hidden`, `Activated` and `W2`.
enum class Operand { X, W, Hidden, Activated, W2, Partials, Y };
inline constexpr int operandCount = 7;

struct Cell {
    Operand operand = Operand::W;
    int row = 0;
    int column = 0;

    auto operator<=>(const Cell&) const = default;
};

struct TensorShape {
    int gpus = 2;
    int rows = 8;
    int columns = 8;
    Split split = Split::Columns;

    /// The length of the side of W that is cut.
    [[nodiscard]] int cutLength() const { return split == Split::Columns ? columns : rows; }
    /// Whether each GPU gets at least one row or column.
    [[nodiscard]] bool canBeCut() const { return gpus <= cutLength(); }
    bool operator==(const TensorShape&) const = default;
};

/// All that a pass is made from.
struct TensorSetup {
    TensorShape shape;
    int seed = 0;
    std::map<Cell, int> edits;

    bool operator==(const TensorSetup&) const = default;
};

/// Whether the user may edit it.
[[nodiscard]] constexpr bool isInput(Operand operand)
{
    return operand == Operand::X || operand == Operand::W || operand == Operand::W2;
}

/// Each is floor(length / gpus) wide, and the last takes the remainder.
[[nodiscard]] std::vector<Span> shardsOf(int length, int gpus);

/// x, W or W2. A cell's value depends only on the seed and its position, so resizing keeps it.
[[nodiscard]] Grid inputOf(const TensorSetup& setup, Operand operand);

} // namespace shardwise
