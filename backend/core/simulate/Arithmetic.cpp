#include "core/simulate/Arithmetic.h"

#include <Eigen/Core>

#include <limits>

namespace shardwise::sim {
namespace {

using Matrix = Eigen::Matrix<int, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Eigen::Map<const Matrix> view(const Grid& grid)
{
    return {grid.values.data(), grid.rows, grid.columns};
}

Eigen::Map<Matrix> edit(Grid& grid)
{
    return {grid.values.data(), grid.rows, grid.columns};
}

Grid gridOf(const auto& expression)
{
    Grid grid = zeros(static_cast<int>(expression.rows()), static_cast<int>(expression.cols()));
    edit(grid) = expression;
    return grid;
}

/// The ReLU's lower bound on a layer's input. The first layer has no ReLU.
int floorOf(int layer)
{
    return layer == 0 ? std::numeric_limits<int>::min() : 0;
}

} // namespace

Grid forwardOf(const Grid& weights, const Grid& input, int layer)
{
    return gridOf(view(weights).lazyProduct(view(input).cwiseMax(floorOf(layer))));
}

Grid inputGradientOf(const Grid& weights, const Grid& input, const Grid& errors, int layer)
{
    Grid gradient = gridOf(view(weights).transpose().lazyProduct(view(errors)));
    edit(gradient).array() *= (view(input).array() > floorOf(layer)).cast<int>();
    return gradient;
}

Grid weightGradientOf(const Grid& input, const Grid& errors, int layer)
{
    return gridOf(view(errors).lazyProduct(view(input).cwiseMax(floorOf(layer)).transpose()));
}

Grid dotProducts(const Grid& one, const Grid& other)
{
    return gridOf(view(one).lazyProduct(view(other).transpose()));
}

Grid operator+(Grid one, const Grid& other)
{
    edit(one) += view(other);
    return one;
}

Grid operator-(Grid one, const Grid& other)
{
    edit(one) -= view(other);
    return one;
}

Grid signsOf(Grid grid)
{
    edit(grid) = view(grid).cwiseMax(-1).cwiseMin(1);
    return grid;
}

Grid zeros(int rows, int columns)
{
    return {.rows = rows, .columns = columns, .values = Numbers(std::size_t{1} * rows * columns)};
}

Grid drawGrid(int rows, int columns, int least, int most, SeededRandom& random)
{
    Grid grid = zeros(rows, columns);
    std::ranges::generate(grid.values, [&] { return random.between(least, most); });
    return grid;
}

void setRow(Grid& grid, int row, const Numbers& numbers)
{
    edit(grid).row(row) = Eigen::Map<const Eigen::RowVectorXi>(numbers.data(), grid.columns);
}

Grid partOf(const Grid& grid, Span rows, Span columns)
{
    return gridOf(view(grid).block(rows.begin, columns.begin, rows.size(), columns.size()));
}

Grid transposed(const Grid& grid)
{
    return gridOf(view(grid).transpose());
}

int largestSize(const Grid& grid)
{
    return view(grid).cwiseAbs().maxCoeff();
}

} // namespace shardwise::sim
