#pragma once

#include "core/Units.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

namespace shardwise {

inline constexpr Range allowedSeed{.least = 0, .most = 999'999'999};

[[nodiscard]] constexpr int seedAfter(int seed)
{
    return seed < allowedSeed.most ? seed + 1 : 0;
}

/// SplitMix64. A seed must give the same numbers on every platform, which the standard distributions do not.
class SeededRandom {
public:
    explicit SeededRandom(std::uint64_t seed) : m_state(seed) {}

    /// Both ends included.
    int between(int least, int most)
    {
        return least + static_cast<int>(next() % static_cast<std::uint64_t>(most - least + 1));
    }

    int below(int count) { return between(0, count - 1); }

    auto pick(const auto& items) { return items[below(static_cast<int>(std::size(items)))]; }

    void shuffle(auto& items)
    {
        for (int count = static_cast<int>(std::size(items)); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_state;
};

/// Fills `options` with up to four distinct candidates, shuffled. Returns the index of the first candidate.
template <typename Option>
int offer(std::vector<Option>& options, const std::vector<Option>& candidates, SeededRandom& random)
{
    for (const Option& candidate : candidates) {
        if (options.size() < 4 && std::ranges::count(options, candidate) == 0)
            options.push_back(candidate);
    }
    random.shuffle(options);
    return static_cast<int>(std::ranges::find(options, candidates.front()) - options.begin());
}

} // namespace shardwise
