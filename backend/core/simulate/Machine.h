#pragma once

#include "core/simulate/Trace.h"

namespace shardwise::sim {

struct Links {
    int speed = 0;        ///< The numbers that a GPU sends in a unit of time. With 0, sending takes no time.
    bool overlap = true;  ///< Whether a GPU computes on while its link is busy.
    bool byRound = false; ///< Whether each round of a collective is an event of its own.
};

/// Rows of a block, bound for a block of the same shape, which need not exist yet.
struct Delivery {
    int from = 0;
    int to = 0;
    Name source;
    Name target;
    RowSet rows;
};

/// Pretend GPUs, each with its own blocks, a compute lane and a link lane. A lane takes its events in the
/// order in which they were asked for, and each as soon as its inputs exist. To read what a GPU does not hold
/// is a mistake in the technique, and throws.
class Machine {
public:
    /// All that a computation can reach.
    class Gpu {
    public:
        [[nodiscard]] const Grid& read(Name name)
        {
            return m_machine.readWhole(m_event, m_rank, name).values;
        }
        /// With at least these rows.
        [[nodiscard]] const Block& readRows(Name name, RowSet rows = {})
        {
            return m_machine.read(m_event, m_rank, name, rows);
        }
        void write(Name name, Grid values, RowSet rows = ~RowSet())
        {
            m_machine.write(m_event, m_rank, name, std::move(values), rows);
        }
        /// The block that it wrote last.
        [[nodiscard]] const Block& written() const { return m_machine.m_trace.blocks.back(); }

    private:
        friend Machine;
        Gpu(Machine& machine, Event& event) : m_machine(machine), m_event(event), m_rank(event.gpus.front())
        {
        }

        Machine& m_machine;
        Event& m_event;
        int m_rank;
    };

    Machine(int gpus, Links links);

    /// Before the first event.
    void place(Block block);
    [[nodiscard]] bool holds(int gpu, Name name) const { return m_states[gpu].held[keyOf(name)] != none; }
    [[nodiscard]] RowSet rowsOf(int gpu, Name name) const
    {
        return m_trace.blocks[heldIndex(gpu, name)].rows;
    }

    /// The work returns how long it took.
    void computeFor(int gpu, const Operation& operation, const auto& work)
    {
        Event event{.operation = operation, .gpus = {gpu}};
        Gpu reach(*this, event);
        const Ticks duration = work(reach);
        commit(std::move(event), duration);
    }

    void compute(int gpu, const Operation& operation, Ticks duration, const auto& work)
    {
        computeFor(gpu, operation, [&](Gpu& reach) {
            work(reach);
            return duration;
        });
    }

    /// The sender gives the block up.
    void send(int from, int to, Name name, const Operation& operation);
    /// Runs the collective that the operation names. GPU g of the group owns piece g of the block's rows.
    void join(const std::vector<int>& group, Name name, const Operation& operation);
    /// All GPUs make these deliveries at once. A GPU's own to itself do not count as sent.
    void deliver(const std::vector<Delivery>& deliveries, const Operation& operation);
    /// Frees the other rows, as an event.
    void keepOnly(int gpu, Name name, RowSet rows, const Operation& operation);
    /// The block goes with the last event that used it.
    void free(int gpu, Name name);

    [[nodiscard]] Trace finish() &&;

private:
    static constexpr int none = -1;

    struct State {
        std::vector<int> held; ///< The index of a block for each name's key, or `none`.
        Ticks computeFree = 0;
        Ticks linkFree = 0;
    };

    [[nodiscard]] static int keyOf(Name name);
    [[nodiscard]] int heldIndex(int gpu, Name name) const;
    const Block& read(Event& event, int gpu, Name name, RowSet rows);
    const Block& readWhole(Event& event, int gpu, Name name);
    void write(Event& event, int gpu, Name name, Grid values, RowSet rows);
    [[nodiscard]] Ticks endOf(int event) const { return event == atTheStart ? 0 : m_ends[event]; }
    [[nodiscard]] Ticks linkTime(const ShortList& sent) const;
    void commit(Event event, Ticks duration);

    Links m_links;
    Trace m_trace;
    std::vector<Ticks> m_ends; ///< Of each event, close together for the cache.
    std::vector<State> m_states;
    std::vector<int> m_lastUsers; ///< Of each block.
    Ticks m_replacedUntil = 0;    ///< When the blocks that the coming event replaces are last in use.
};

} // namespace shardwise::sim
