#pragma once

#include "core/search/MemoryFit.h"

#include <concepts>
#include <cstdint>
#include <optional>
#include <vector>

namespace shardwise {

/// A layout with its time and its memory, for any kind of job.
template <typename Value>
concept PricedLayout = requires(const Value& priced) {
    { priced.layout == priced.layout } -> std::same_as<bool>;
    { priced.time() } -> std::same_as<Seconds>;
    { priced.need() } -> std::same_as<Bytes>;
    { priced.verdict } -> std::convertible_to<FitVerdict>;
};

/// The fastest layout of a family, or the recommended layout.
template <PricedLayout Priced>
struct ContenderOf {
    Priced estimate;
    int twins = 0; ///< How many other layouts of its family fit.
};

template <PricedLayout Priced>
struct RankingOf {
    std::vector<Priced> fastest; ///< The first few that fit, near-twins included.
    /// The best layout of each family that has one that fits, plus the recommended layout. Fastest first.
    std::vector<ContenderOf<Priced>> contenders;
    std::vector<Priced> tooLarge;  ///< Each family's nearest miss: the leanest that would be faster.
    std::optional<Priced> leanest; ///< The one that needs the least memory.
    /// The layout with the least `guardedTime`. Layouts that surely fit take priority over those that may.
    std::optional<Priced> recommended;
    std::optional<Priced> fastestWithRoom;
    std::int64_t estimated = 0;
    std::int64_t fitting = 0;

    [[nodiscard]] bool surelyFits() const { return recommended && recommended->verdict <= FitVerdict::Tight; }
    /// The recommended layout, or the closest if none fits.
    [[nodiscard]] const std::optional<Priced>& answer() const { return recommended ? recommended : leanest; }
};

/// Compares by time. Less memory breaks a tie.
inline constexpr auto isFaster = []<PricedLayout Priced>(const Priced& one, const Priced& other) {
    const Seconds lead = other.time() - one.time();
    return lead > 0 || (lead == 0 && one.need() < other.need());
};

template <PricedLayout Priced>
void keepFaster(std::optional<Priced>& best, const Priced& priced)
{
    if (!best || isFaster(priced, *best))
        best = priced;
}

} // namespace shardwise
