#include "core/simulate/Machine.h"

#include "core/simulate/Arithmetic.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace shardwise::sim {
namespace {

void clearUnheldRows(Block& block)
{
    block.rows &= rowsIn({.end = block.values.rows});
    for (int row = 0; row < block.values.rows; ++row) {
        if (!block.rows[row])
            std::fill_n(&block.values.values[std::size_t{1} * row * block.values.columns],
                        block.values.columns, 0);
    }
}

/// 64 products of two factors, or the sums of 16 GPUs, still fit an int.
int largestSafe(Content content)
{
    return content == Content::Gradients || content == Content::Optimizer ? 100'000'000 : 5'000;
}

} // namespace

Machine::Machine(int gpus, Links links, EventOrder order)
    : m_links(links),
      m_trace{.gpus = gpus, .order = order},
      m_states(gpus, {.held = std::vector(keyOf({Content::Buffer}) + 1, none)})
{
}

int Machine::keyOf(Name name)
{
    return (((static_cast<int>(name.content) * (mostLayers + 1)) + name.layer) * mostMicroBatches)
           + name.microBatch;
}

void Machine::place(Block block)
{
    clearUnheldRows(block);
    m_states[block.gpu].held[keyOf(block.name)] = static_cast<int>(m_trace.blocks.size());
    m_lastUsers.push_back(block.writer);
    m_trace.blocks.push_back(std::move(block));
}

int Machine::heldIndex(int gpu, Name name) const
{
    const int index = m_states[gpu].held[keyOf(name)];
    if (index == none)
        throw std::logic_error("A GPU used a block that it does not hold.");
    return index;
}

bool Machine::holdsRows(int gpu, Name name, RowSet rows) const
{
    if (!holds(gpu, name))
        return false;
    const Block& block = m_trace.blocks[heldIndex(gpu, name)];
    return (rows & rowsIn({.end = block.values.rows}) & ~block.rows).none();
}

const Block& Machine::read(Event& event, int gpu, Name name, RowSet rows)
{
    const int index = heldIndex(gpu, name);
    if ((rows & ~m_trace.blocks[index].rows).any())
        throw std::logic_error("A GPU read rows that it does not hold.");
    event.reads.push_back(index);
    return m_trace.blocks[index];
}

const Block& Machine::readWhole(Event& event, int gpu, Name name)
{
    return read(event, gpu, name, rowsIn({.end = m_trace.blocks[heldIndex(gpu, name)].values.rows}));
}

void Machine::write(Event& event, int gpu, Name name, Grid values, RowSet rows)
{
    if (!m_overflow && largestSize(values) > largestSafe(name.content))
        m_overflow = name;
    const int coming = static_cast<int>(m_ends.size());
    Block block{.name = name, .gpu = gpu, .values = std::move(values), .rows = rows, .writer = coming};
    if (holds(gpu, name)) {
        const int index = heldIndex(gpu, name);
        Block& replaced = m_trace.blocks[index];
        replaced.dropper = coming;
        block.firstRow = replaced.firstRow;
        block.firstColumn = replaced.firstColumn;
        m_replacedUntil = std::max(m_replacedUntil, endOf(m_lastUsers[index]));
    }
    event.writes.push_back(static_cast<int>(m_trace.blocks.size()));
    place(std::move(block));
}

Ticks Machine::linkTime(const ShortList& sent) const
{
    return m_links.speed == 0 ? 0 : std::ranges::max(sent) * ticksPerUnit / m_links.speed;
}

void Machine::commit(Event event, Ticks duration)
{
    const bool onLink = usesLink(event.operation.action);
    const bool onLane = event.operation.action != Action::Free;
    event.start = std::exchange(m_replacedUntil, 0);
    for (const int index : event.reads)
        event.start = std::max(event.start, endOf(m_trace.blocks[index].writer));
    // A transfer is issued in program order, so it also waits for the GPU's earlier compute.
    for (const int gpu : event.gpus) {
        if (event.occupies(gpu))
            event.start =
                std::max({event.start, m_states[gpu].computeFree, onLink ? m_states[gpu].linkFree : 0});
    }
    event.end = event.start + duration;

    for (const int gpu : event.gpus) {
        if (!onLane || !event.occupies(gpu))
            continue;
        if (onLink)
            m_states[gpu].linkFree = event.end;
        if (!onLink || !m_links.overlap)
            m_states[gpu].computeFree = event.end;
    }
    // Push before the loop: for a block that is read twice, the loop looks up this event's end.
    m_ends.push_back(event.end);
    for (const int index : event.reads) {
        if (event.end >= endOf(m_lastUsers[index]))
            m_lastUsers[index] = static_cast<int>(m_ends.size()) - 1;
    }
    m_trace.events.push_back(std::move(event));
}

void Machine::send(int from, int to, Name name, const Operation& operation)
{
    Event event{.operation = operation, .gpus = {from, to}};
    const Block& block = readWhole(event, from, name);
    write(event, to, name, block.values, block.rows);
    event.sent = {block.size(), 0};
    const Ticks duration = linkTime(event.sent);
    commit(std::move(event), duration);
    free(from, name);
}

void Machine::exchange(const std::vector<int>& group, Name name, const Operation& operation,
                       const auto& rounds)
{
    Event event{.operation = operation, .gpus = ShortList(group)};
    Exchange buffers(operation.action);
    for (const int gpu : group)
        buffers.add(read(event, gpu, name, {}));
    rounds(buffers, event);
    for (Exchange::Buffer& buffer : buffers.buffers()) {
        write(event, buffer.gpu, name, std::move(buffer.values), buffer.rows);
        event.sent.push_back(buffer.sent);
    }
    const Ticks duration = linkTime(event.sent);
    commit(std::move(event), duration);
}

void Machine::join(const std::vector<int>& group, Name name, const Operation& operation)
{
    const int rounds = roundCount(operation.action, static_cast<int>(group.size()));
    for (int round = 0; round < rounds;) {
        exchange(group, name, operation, [&](Exchange& buffers, Event& event) {
            if (m_links.byRound) {
                event.hops = buffers.run(round);
                event.operation.round = ++round;
            } else {
                while (round < rounds)
                    buffers.run(round++);
            }
        });
    }
}

void Machine::passRound(const std::vector<int>& group, Name name, RingRound round, const Operation& operation)
{
    exchange(group, name, operation,
             [round](Exchange& buffers, Event& event) { event.hops = buffers.run(round); });
}

void Machine::deliver(const std::vector<Delivery>& deliveries, const Operation& operation)
{
    Event event{.operation = operation};
    Numbers sent(m_trace.gpus);
    std::map<std::pair<int, int>, Block> arrivals;
    for (const Delivery& delivery : deliveries) {
        const Grid& source = read(event, delivery.from, delivery.source, delivery.rows).values;
        const Block empty{
            .name = delivery.target, .gpu = delivery.to, .values = zeros(source.rows, source.columns)};
        Block& arrival = arrivals.try_emplace({delivery.to, keyOf(delivery.target)}, empty).first->second;
        for (const int row : listed(delivery.rows)) {
            setRow(arrival.values, row, source.row(row));
            arrival.rows.set(row);
            sent[delivery.from] += delivery.from == delivery.to ? 0 : source.columns;
        }
    }
    for (auto& [key, arrival] : arrivals)
        write(event, arrival.gpu, arrival.name, std::move(arrival.values), arrival.rows);
    for (int gpu = 0; gpu < m_trace.gpus; ++gpu)
        event.gpus.push_back(gpu);
    event.sent = ShortList(sent);
    const Ticks duration = linkTime(event.sent);
    commit(std::move(event), duration);
}

void Machine::keepOnly(int gpu, Name name, RowSet rows, const Operation& operation)
{
    Event event{.operation = operation, .gpus = {gpu}};
    write(event, gpu, name, read(event, gpu, name, rows).values, rows);
    commit(std::move(event), 0);
}

void Machine::free(int gpu, Name name)
{
    const int index = heldIndex(gpu, name);
    m_trace.blocks[index].dropper = m_lastUsers[index];
    m_states[gpu].held[keyOf(name)] = none;
}

std::vector<Ticks> Machine::sortingTimes() const
{
    if (m_trace.order == EventOrder::OfEnding)
        return m_ends;
    std::map<int, Ticks> latestOfStage;
    std::vector<Ticks> times;
    times.reserve(m_ends.size());
    for (const Event& event : m_trace.events) {
        Ticks& latest = latestOfStage[event.operation.stage];
        times.push_back(latest = std::max(latest, event.start));
    }
    return times;
}

Trace Machine::finish() &&
{
    const std::vector<Ticks> times = sortingTimes();
    // Stable, so that an event which takes no time still follows its inputs.
    std::vector<int> order(m_ends.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int event) { return times[event]; });

    std::vector<int> places(order.size());
    for (int place = 0; place < std::ssize(order); ++place)
        places[order[place]] = place;
    for (Block& block : m_trace.blocks) {
        for (int* event : {&block.writer, &block.dropper}) {
            if (*event != atTheStart && *event != never)
                *event = places[*event];
        }
    }
    // Permute in place, since a second event list would cost as much as all the arithmetic.
    for (int event = 0; event < std::ssize(places); ++event) {
        for (int& place = places[event]; place != event; std::swap(place, places[place]))
            std::swap(m_trace.events[event], m_trace.events[place]);
    }
    return std::move(m_trace);
}

} // namespace shardwise::sim
