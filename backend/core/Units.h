#pragma once

namespace shardwise {

using Bytes = double;
using BytesPerSecond = double; ///< Per direction.
using FlopsPerSecond = double;
using Seconds = double;

inline constexpr Bytes mebibyte = 1024.0 * 1024.0;
inline constexpr Bytes gibibyte = 1024.0 * mebibyte;
inline constexpr Bytes gigabyte = 1e9;
inline constexpr Bytes gigabit = gigabyte / 8;
inline constexpr FlopsPerSecond teraflops = 1e12;
inline constexpr Seconds minute = 60;
inline constexpr Seconds hour = 60 * minute;
inline constexpr Seconds day = 24 * hour;

/// The closed interval that an input must lie in.
struct Range {
    double least = 0;
    double most = 0;

    [[nodiscard]] constexpr bool contains(double value) const { return value >= least && value <= most; }
};

[[nodiscard]] constexpr int divideRoundingUp(int value, int divisor)
{
    return (value + divisor - 1) / divisor;
}

} // namespace shardwise
