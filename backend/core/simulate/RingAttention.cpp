#include "core/simulate/RingAttention.h"

#include "core/simulate/Arithmetic.h"
#include "core/simulate/Machine.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace shardwise::sim {
namespace {

Sequence drawSequence(int tokens, int seed)
{
    SeededRandom random(seed);
    // Every dot product of a query and a key is 0, 1 or 2.
    const std::vector<Numbers> queries{{0, 1}, {1, 0}, {1, 1}};
    const std::vector<Numbers> keys{{0, 1}, {1, 0}, {1, 1}, {0, 2}, {2, 0}};
    Sequence sequence{.queries = zeros(tokens, headWidth),
                      .keys = zeros(tokens, headWidth),
                      .values = drawGrid(tokens, headWidth, 0, 3, random)};
    for (int token = 0; token < tokens; ++token) {
        setRow(sequence.queries, token, random.pick(queries));
        setRow(sequence.keys, token, random.pick(keys));
    }
    return sequence;
}

void dealOut(Machine& machine, const RingAttentionSetup& setup, const Sequence& sequence)
{
    std::vector<RowSet> tokens(setup.gpus);
    for (int piece = 0; piece < setup.pieces(); ++piece)
        tokens[setup.gpuOfPiece(piece)] |= rowsIn(pieceOf(setup.tokens, piece, setup.pieces()));
    Grid both = zeros(setup.tokens, 2 * headWidth);
    for (int token = 0; token < setup.tokens; ++token) {
        Numbers row = sequence.keys.row(token);
        std::ranges::copy(sequence.values.row(token), std::back_inserter(row));
        setRow(both, token, row);
    }
    for (int gpu = 0; gpu < setup.gpus; ++gpu) {
        machine.place({{Content::Queries}, gpu, sequence.queries, tokens[gpu]});
        machine.place({{Content::KeysAndValues, 1}, gpu, both, tokens[gpu]});
        machine.place({{Content::Sums}, gpu, zeros(setup.tokens, headWidth + 1), tokens[gpu]});
    }
}

/// Returns the number of unmasked scores.
int scoreKeys(Machine::Gpu& gpu, int round)
{
    const Block& queries = gpu.readRows({Content::Queries});
    const Block& visiting = gpu.readRows({Content::KeysAndValues, round});
    const Span all{.end = queries.values.rows};
    Grid scores = dotProducts(queries.values, partOf(visiting.values, all, {.end = headWidth}));
    for (int index = 0; index < std::ssize(scores.values); ++index) {
        const int query = index / all.end;
        const int key = index % all.end;
        scores.values[index] =
            queries.rows[query] && visiting.rows[key] && key <= query ? 1 << scores.values[index] : 0;
    }
    // Appending a 1 to each value makes the last sum the softmax denominator.
    Grid values = transposed(partOf(visiting.values, all, {headWidth, 2 * headWidth}));
    values.values.resize(values.values.size() + all.end, 1);
    ++values.rows;
    gpu.write({Content::Sums}, gpu.readRows({Content::Sums}).values + dotProducts(scores, values),
              queries.rows);
    gpu.write({Content::Scores, round}, scores, queries.rows);
    return static_cast<int>(std::ranges::count_if(scores.values, std::identity()));
}

Numbers inLowestTerms(Numbers sums)
{
    const int divisor = std::accumulate(sums.begin(), sums.end(), 0, std::gcd<int, int>);
    for (int& sum : sums)
        sum /= divisor;
    return sums;
}

void divide(Machine::Gpu& gpu)
{
    const Block& sums = gpu.readRows({Content::Sums});
    Grid outputs = sums.values;
    for (const int token : listed(sums.rows))
        setRow(outputs, token, inLowestTerms(outputs.row(token)));
    gpu.write({Content::Outputs}, std::move(outputs), sums.rows);
}

Trace attendRoundARing(const RingAttentionSetup& setup, const Sequence& sequence)
{
    Machine machine(setup.gpus, {.speed = 2 * headWidth});
    dealOut(machine, setup, sequence);
    for (int round = 1; round <= setup.gpus; ++round) {
        const Name now{Content::KeysAndValues, round};
        // Send the keys and values first, so that the transfer overlaps with scoring them.
        if (round < setup.gpus) {
            std::vector<Delivery> ring;
            ring.reserve(static_cast<std::size_t>(setup.gpus));
            for (int gpu = 0; gpu < setup.gpus; ++gpu)
                ring.push_back(
                    {gpu, (gpu + 1) % setup.gpus, now, {now.content, round + 1}, machine.rowsOf(gpu, now)});
            machine.deliver(
                ring,
                {.action = Action::Send, .axis = Axis::Context, .content = now.content, .round = round});
        }
        for (int gpu = 0; gpu < setup.gpus; ++gpu) {
            machine.computeFor(gpu, {.action = Action::Score, .round = round}, [round](Machine::Gpu& reach) {
                return scoreKeys(reach, round) * ticksPerUnit;
            });
            machine.free(gpu, now);
        }
    }
    for (int gpu = 0; gpu < setup.gpus; ++gpu)
        machine.compute(gpu, {.action = Action::Divide}, 0, divide);
    return std::move(machine).finish();
}

} // namespace

std::optional<fault::BadStep> faultOf(const RingAttentionSetup& setup)
{
    if (setup.tokens < setup.pieces())
        return fault::BadStep{fault::BadStep::Kind::TooFewTokens, setup.pieces(), setup.tokens};
    return std::nullopt;
}

RingAttentionRun::RingAttentionRun(const RingAttentionSetup& setup)
    : m_setup(setup),
      m_sequence(drawSequence(setup.tokens, setup.seed)),
      m_trace(attendRoundARing(setup, m_sequence))
{
}

const Event& RingAttentionRun::eventOf(Action action, int gpu, int round) const
{
    return *std::ranges::find_if(m_trace.events, [&](const Event& event) {
        return event.operation.action == action && event.operation.round == round && event.occupies(gpu);
    });
}

const Block& RingAttentionRun::writtenIn(int round, int gpu, Content content) const
{
    return *m_trace.find(eventOf(Action::Score, gpu, round).writes, gpu, content);
}

RowSet RingAttentionRun::queriesOn(int gpu) const
{
    return m_trace.find(eventOf(Action::Score, gpu, 1).reads, gpu, Content::Queries)->rows;
}

RowSet RingAttentionRun::keysOn(int gpu, int round) const
{
    return m_trace.find(eventOf(Action::Score, gpu, round).reads, gpu, Content::KeysAndValues)->rows;
}

int RingAttentionRun::gpuOf(int query) const
{
    return *std::ranges::find_if(std::views::iota(0), [&](int gpu) { return queriesOn(gpu).test(query); });
}

int RingAttentionRun::roundOf(int query, int key) const
{
    const int gpu = gpuOf(query);
    return *std::ranges::find_if(std::views::iota(1),
                                 [&](int round) { return keysOn(gpu, round).test(key); });
}

int RingAttentionRun::score(int query, int key) const
{
    return writtenIn(roundOf(query, key), gpuOf(query), Content::Scores).values.at(query, key);
}

int RingAttentionRun::scoresIn(int gpu, int round) const
{
    return static_cast<int>(
        std::ranges::count_if(writtenIn(round, gpu, Content::Scores).values.values, std::identity()));
}

int RingAttentionRun::scoresOf(int gpu) const
{
    int scores = 0;
    for (int round = 1; round <= m_setup.gpus; ++round)
        scores += scoresIn(gpu, round);
    return scores;
}

int RingAttentionRun::mostScores() const
{
    int most = 0;
    for (int gpu = 0; gpu < m_setup.gpus; ++gpu)
        most = std::max(most, scoresOf(gpu));
    return most;
}

int RingAttentionRun::sentBefore(int gpu, int round) const
{
    int numbers = 0;
    for (const Event& event : m_trace.events)
        numbers += event.operation.round < round ? event.sentBy(gpu) : 0;
    return numbers;
}

Numbers RingAttentionRun::sumsAfter(int query, int round) const
{
    return round == 0 ? Numbers(headWidth + 1)
                      : writtenIn(round, gpuOf(query), Content::Sums).values.row(query);
}

Numbers RingAttentionRun::output(int query) const
{
    const int gpu = gpuOf(query);
    return m_trace.find(eventOf(Action::Divide, gpu, 0).writes, gpu, Content::Outputs)->values.row(query);
}

int RingAttentionRun::differences() const
{
    const Grid exponents = dotProducts(m_sequence.queries, m_sequence.keys);
    int different = 0;
    for (int query = 0; query < m_setup.tokens; ++query) {
        Numbers sums(headWidth + 1);
        for (int key = 0; key <= query; ++key) {
            for (int index = 0; index <= headWidth; ++index)
                sums[index] += (index < headWidth ? m_sequence.values.at(key, index) : 1)
                               << exponents.at(query, key);
        }
        different += inLowestTerms(sums) == output(query) ? 0 : 1;
    }
    return different;
}

} // namespace shardwise::sim
