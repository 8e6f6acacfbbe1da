#include "core/tensor/TensorSetup.h"

#include "core/SeededRandom.h"

#include <array>

namespace shardwise {
namespace {

int seededValue(int seed, Cell cell)
{
    // No zero, so that every cell counts in its sum.
    constexpr std::array inputs{-2, -1, 1, 2, 3};
    constexpr std::array weights{-3, -2, -1, 1, 2, 3, 4};
    const int place = (static_cast<int>(cell.operand) << 16) | (cell.row << 8) | cell.column;
    SeededRandom random((static_cast<std::uint64_t>(seed) << 24) | static_cast<std::uint64_t>(place));
    return cell.operand == Operand::X ? random.pick(inputs) : random.pick(weights);
}

} // namespace

std::vector<Span> shardsOf(int length, int gpus)
{
    const int width = length / gpus;
    std::vector<Span> shards;
    shards.reserve(gpus);
    for (int gpu = 0; gpu < gpus; ++gpu)
        shards.push_back({.begin = gpu * width, .end = gpu + 1 < gpus ? (gpu + 1) * width : length});
    return shards;
}

Grid inputOf(const TensorSetup& setup, Operand operand)
{
    const TensorShape& shape = setup.shape;
    Grid grid{.rows = shape.columns, .columns = operand == Operand::X ? 1 : shape.rows};
    if (operand == Operand::W)
        std::swap(grid.rows, grid.columns);
    for (int index = 0; index < grid.rows * grid.columns; ++index) {
        const Cell cell{.operand = operand, .row = index / grid.columns, .column = index % grid.columns};
        const auto edit = setup.edits.find(cell);
        grid.values.push_back(edit != setup.edits.end() ? edit->second : seededValue(setup.seed, cell));
    }
    return grid;
}

} // namespace shardwise
