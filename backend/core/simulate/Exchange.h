#pragma once

#include "core/simulate/Trace.h"

namespace shardwise::sim {

/// None for a group of one.
[[nodiscard]] int roundCount(Action collective, int members);

/// A group's buffers while a collective passes their pieces around. In a round, each GPU sends at most one.
class Exchange {
public:
    struct Buffer {
        int gpu = 0;
        Grid values;
        RowSet rows;
        int sent = 0;
    };

    explicit Exchange(Action collective) : m_collective(collective) {}

    /// In the group's order.
    void add(const Block& block);
    /// Rounds count from 0. Returns the hops, between places in the group.
    const std::vector<Hop>& run(int round);
    [[nodiscard]] std::vector<Buffer>& buffers() { return m_buffers; }

private:
    void plan(int round);

    Action m_collective;
    std::vector<Buffer> m_buffers;
    std::vector<Span> m_pieces; ///< Of the numbers, row by row.
    std::vector<RowSet> m_pieceRows;
    std::vector<Hop> m_hops;
    Numbers m_wire;
};

} // namespace shardwise::sim
