#include "core/Grid.h"

namespace shardwise {

Grid Grid::ofColumns(const std::vector<Numbers>& columns)
{
    Grid grid{.rows = static_cast<int>(columns.front().size()), .columns = static_cast<int>(columns.size())};
    for (int index = 0; index < grid.rows; ++index) {
        for (const Numbers& column : columns)
            grid.values.push_back(column[index]);
    }
    return grid;
}

Numbers Grid::row(int index) const
{
    const auto first = values.begin() + (static_cast<std::ptrdiff_t>(index) * columns);
    return {first, first + columns};
}

} // namespace shardwise
