#pragma once

#include "core/Units.h"

/// Limits on a config's sizes. Each is far above any model built so far.
namespace shardwise::io::limits {

inline constexpr Range layerCounts{.least = 1, .most = 4096};
inline constexpr Range headCounts{.least = 1, .most = 4096};
inline constexpr Range headSizes{.least = 1, .most = 65'536};
inline constexpr Range hiddenSizes{.least = 1, .most = 262'144};
inline constexpr Range widths{.least = 1, .most = 2'097'152};
inline constexpr Range tableSizes{.least = 1, .most = 16'777'216};
inline constexpr Range expertCounts{.least = 1, .most = 65'536};
inline constexpr Range smallCounts{.least = 0, .most = 16};
inline constexpr Range tokenCounts{.least = 0, .most = 1 << 30};

[[nodiscard]] constexpr Range orZero(Range range)
{
    return {.least = 0, .most = range.most};
}

} // namespace shardwise::io::limits
