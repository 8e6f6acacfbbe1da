#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace shardwise::sim {

/// An integer list that stores its first few items inline. A large trace has 200,000 such lists, nearly all
/// short.
class ShortList {
public:
    using value_type = int;

    ShortList() = default;
    ShortList(std::initializer_list<int> values) : ShortList(std::span(values)) {}
    explicit ShortList(std::span<const int> values) { std::ranges::copy(values, std::back_inserter(*this)); }

    // NOLINTNEXTLINE(readability-identifier-naming): std::back_inserter calls it.
    void push_back(int value)
    {
        if (m_size == m_few.size()) {
            m_many.reserve(16);
            m_many.assign(m_few.begin(), m_few.end());
        }
        if (m_size < m_few.size())
            m_few.at(m_size) = value;
        else
            m_many.push_back(value);
        ++m_size;
    }

    [[nodiscard]] const int* begin() const { return m_many.empty() ? m_few.data() : m_many.data(); }
    [[nodiscard]] const int* end() const { return std::next(begin(), m_size); }
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] int operator[](std::ptrdiff_t index) const { return *std::next(begin(), index); }
    [[nodiscard]] int front() const { return *begin(); }
    [[nodiscard]] int back() const { return *std::prev(end()); }
    [[nodiscard]] std::vector<int> all() const { return {begin(), end()}; }

private:
    unsigned m_size = 0;
    std::array<int, 3> m_few{};
    std::vector<int> m_many;
};

} // namespace shardwise::sim
