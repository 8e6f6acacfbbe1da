#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace shardwise {

/// SplitMix64. The standard library's distributions differ between platforms, and a seed must not.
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

} // namespace shardwise
