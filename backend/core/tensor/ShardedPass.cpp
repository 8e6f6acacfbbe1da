#include "core/tensor/ShardedPass.h"

#include "core/tensor/AllReduceSteps.h"

#include <Eigen/Core>

#include <algorithm>

//  Columns                               Rows                     MLP pair
//  [W0 W1] |x0|  =  W0 x0 + W1 x1        |W0| x  =  |W0 x|        [V0 V1] relu |W0 x|  =  V0 relu(W0 x)
//          |x1|                          |W1|       |W1 x|                     |W1 x|   + V1 relu(W1 x)

namespace shardwise {
namespace {

using Matrix = Eigen::Matrix<int, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Vector = Eigen::VectorXi;

Matrix matrixOf(const Grid& grid)
{
    return Eigen::Map<const Matrix>(grid.values.data(), grid.rows, grid.columns);
}

Numbers numbersOf(const Vector& vector)
{
    return {vector.begin(), vector.end()};
}

Vector times(const Matrix& matrix, const Vector& vector)
{
    return matrix.lazyProduct(vector);
}

Vector relu(const Vector& vector)
{
    return vector.cwiseMax(0);
}

Numbers allGather(const std::vector<Numbers>& slices)
{
    Numbers whole;
    for (const Numbers& slice : slices)
        whole.insert(whole.end(), slice.begin(), slice.end());
    return whole;
}

} // namespace

bool ShardedPass::has(Cell cell) const
{
    const Grid& grid = (*this)[cell.operand];
    return Span{.end = grid.rows}.contains(cell.row) && Span{.end = grid.columns}.contains(cell.column);
}

Cut ShardedPass::cutOf(Operand operand) const
{
    switch (operand) {
    case Operand::X: return shape.split == Split::Columns ? Cut::Rows : Cut::None;
    case Operand::W: return shape.split == Split::Columns ? Cut::Columns : Cut::Rows;
    case Operand::Hidden:
    case Operand::Activated: return Cut::Rows;
    case Operand::W2: return Cut::Columns;
    case Operand::Partials: return shape.split == Split::Rows ? Cut::Rows : Cut::Columns;
    case Operand::Y: break;
    }
    return Cut::None;
}

int ShardedPass::gpuOf(Cell cell) const
{
    const Cut along = cutOf(cell.operand);
    if (along == Cut::None)
        return -1;
    const bool columnEach = cell.operand == Operand::Partials && along == Cut::Columns;
    const std::vector<Span> spans = columnEach ? shardsOf(shape.gpus, shape.gpus) : shards;
    const int index = along == Cut::Rows ? cell.row : cell.column;
    const auto owner = std::ranges::find_if(spans, [index](Span span) { return span.contains(index); });
    return owner == spans.end() ? -1 : static_cast<int>(owner - spans.begin());
}

ShardedPass runPass(const TensorSetup& setup)
{
    const TensorShape& shape = setup.shape;
    ShardedPass pass{.shape = shape, .shards = shardsOf(shape.cutLength(), shape.gpus)};
    const auto grid = [&](Operand operand) -> Grid& { return pass.grids.at(static_cast<int>(operand)); };
    const auto input = [&](Operand operand) { return matrixOf(grid(operand) = inputOf(setup, operand)); };
    const bool mlp = shape.split == Split::Mlp;
    const Vector x = input(Operand::X);
    const Matrix w = input(Operand::W);
    const Matrix w2 = mlp ? input(Operand::W2) : Matrix();

    std::vector<Numbers> hidden;
    std::vector<Numbers> activated;
    for (const Span shard : pass.shards) {
        Vector result = shape.split == Split::Columns ? times(w.middleCols(shard.begin, shard.size()),
                                                              x.segment(shard.begin, shard.size()))
                                                      : times(w.middleRows(shard.begin, shard.size()), x);
        if (mlp) {
            hidden.push_back(numbersOf(result));
            activated.push_back(numbersOf(relu(result)));
            result = times(w2.middleCols(shard.begin, shard.size()), relu(result));
        }
        pass.partials.push_back(numbersOf(result));
    }
    if (mlp) {
        grid(Operand::Hidden) = Grid::ofColumns({allGather(hidden)});
        grid(Operand::Activated) = Grid::ofColumns({allGather(activated)});
    }

    if (shape.split == Split::Rows) {
        grid(Operand::Partials) = grid(Operand::Y) = Grid::ofColumns({allGather(pass.partials)});
    } else {
        grid(Operand::Partials) = Grid::ofColumns(pass.partials);
        grid(Operand::Y) = Grid::ofColumns({ringAllReduce(pass.partials).back().buffers.front()});
    }
    if (shape.gpus > 1)
        pass.collective = shape.split == Split::Rows ? Collective::AllGather : Collective::AllReduce;
    pass.unsharded = numbersOf(mlp ? times(w2, relu(times(w, x))) : times(w, x));
    return pass;
}

Numbers ColumnsFirst::wrongRows() const
{
    Numbers rows;
    for (int row = 0; row < partials.rows; ++row) {
        if (sumThenRelu[row] != reluThenSum[row])
            rows.push_back(row);
    }
    return rows;
}

ColumnsFirst runColumnsFirst(TensorSetup setup)
{
    setup.shape.split = Split::Columns;
    setup.shape.gpus = std::min(std::max(2, setup.shape.gpus), setup.shape.columns);
    const ShardedPass pass = runPass(setup);
    return {.partials = pass[Operand::Partials],
            .sumThenRelu = numbersOf(relu(matrixOf(pass[Operand::Y]))),
            .reluThenSum = numbersOf(matrixOf(pass[Operand::Partials]).cwiseMax(0).rowwise().sum())};
}

} // namespace shardwise
