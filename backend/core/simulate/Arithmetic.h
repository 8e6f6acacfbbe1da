#pragma once

#include "core/Grid.h"
#include "core/SeededRandom.h"

/// A layer's forward and backward math, on a matrix or a shard. A column of `input` or `errors` is a sample.
namespace shardwise::sim {

/// Every layer but the first takes its input through a ReLU.
[[nodiscard]] Grid forwardOf(const Grid& weights, const Grid& input, int layer);
[[nodiscard]] Grid inputGradientOf(const Grid& weights, const Grid& input, const Grid& errors, int layer);
[[nodiscard]] Grid weightGradientOf(const Grid& input, const Grid& errors, int layer);

/// `one` × `other` transposed.
[[nodiscard]] Grid dotProducts(const Grid& one, const Grid& other);

[[nodiscard]] Grid operator+(Grid one, const Grid& other);
[[nodiscard]] Grid operator-(Grid one, const Grid& other);
[[nodiscard]] Grid signsOf(Grid grid);

[[nodiscard]] Grid zeros(int rows, int columns);
[[nodiscard]] Grid drawGrid(int rows, int columns, int least, int most, SeededRandom& random);
void setRow(Grid& grid, int row, const Numbers& numbers);
[[nodiscard]] Grid partOf(const Grid& grid, Span rows, Span columns);
[[nodiscard]] Grid transposed(const Grid& grid);
[[nodiscard]] int largestSize(const Grid& grid);

} // namespace shardwise::sim
