#pragma once

#include <vector>

namespace shardwise {

/// The half-open index range [begin, end).
struct Span {
    int begin = 0;
    int end = 0;

    [[nodiscard]] int size() const { return end - begin; }
    [[nodiscard]] bool contains(int index) const { return index >= begin && index < end; }
    bool operator==(const Span&) const = default;
};

using Numbers = std::vector<int>;

/// The toy examples count each number as a 16-bit float.
inline constexpr int bytesPerNumber = 2;

/// One term of a dot product.
struct Product {
    int weight = 0;
    int input = 0;
};

/// A row-major integer matrix. It keeps Eigen out of the headers.
struct Grid {
    int rows = 0;
    int columns = 0;
    Numbers values;

    [[nodiscard]] static Grid ofColumns(const std::vector<Numbers>& columns);

    [[nodiscard]] int at(int row, int column = 0) const { return values[(row * columns) + column]; }
    [[nodiscard]] Numbers row(int index) const;
    bool operator==(const Grid&) const = default;
};

} // namespace shardwise
