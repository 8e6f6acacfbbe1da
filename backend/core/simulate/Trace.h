#pragma once

#include "core/Grid.h"
#include "core/simulate/ShortList.h"

#include <bitset>
#include <cstdint>
#include <deque>
#include <limits>

/// What the pretend GPUs did. Everything that Simulate shows, says or asks is read from it.
namespace shardwise::sim {

/// Whole numbers, so that events which end together compare equal.
using Ticks = std::int64_t;
/// One stage's forward pass of one micro-batch. Any count of layers up to 16 divides a quarter of it.
inline constexpr Ticks ticksPerUnit = 4 * Ticks{720'720};

[[nodiscard]] constexpr double unitsOf(Ticks time)
{
    return static_cast<double>(time) / ticksPerUnit;
}

enum class Content {
    Weights,
    Gradients,
    Optimizer,
    Activations, ///< What goes into a layer, before the ReLU. A column is a sample.
    Errors,      ///< The loss's gradient with respect to those.
    Targets,
    // In attention and in a layer of experts a row is a token, so the rows that a GPU holds are its tokens.
    Queries,
    KeysAndValues, ///< A name's layer is the round in which they are scored.
    Scores,
    Sums, ///< A numerator for each number of a value, and their denominator.
    Tokens,
    Router,
    Routed,   ///< The tokens that are bound for the expert that the name's layer stands for.
    Arrived,  ///< Those that have reached it.
    Results,  ///< What it has made of them.
    Returned, ///< The same, back on the tokens' own GPUs.
    Outputs,
    Buffer ///< Of a collective that runs by itself.
};

inline constexpr int mostLayers = 16;
inline constexpr int mostMicroBatches = 64;

struct Name {
    Content content = Content::Buffer;
    int layer = 0;
    int microBatch = 0;

    bool operator==(const Name&) const = default;
};

using RowSet = std::bitset<64>;

[[nodiscard]] RowSet rowsIn(Span span);
/// In rising order.
[[nodiscard]] Numbers listed(RowSet rows);

/// One of `count` nearly equal parts of `length`.
[[nodiscard]] constexpr Span pieceOf(int length, int index, int count)
{
    return {.begin = index * length / count, .end = (index + 1) * length / count};
}

inline constexpr int atTheStart = -1;
inline constexpr int never = std::numeric_limits<int>::max();

/// A matrix on one GPU. It never changes: an event replaces it with another of the same name.
struct Block {
    Name name;
    int gpu = 0;
    Grid values;
    RowSet rows; ///< Those that are held. The others are 0.
    // Where a shard lies in the whole layer.
    int firstRow = 0;
    int firstColumn = 0;
    int writer = atTheStart;
    int dropper = never;

    [[nodiscard]] int size() const { return static_cast<int>(rows.count()) * values.columns; }
    [[nodiscard]] Numbers heldNumbers() const;
};

enum class Action {
    Forward,
    Recompute,
    Loss,
    Backward,
    InputGradient, ///< The two halves of a backward pass, where a schedule parts them.
    WeightGradient,
    Update,
    Score,
    Divide,
    Route,
    RunExpert,
    Combine,
    Free,
    Send,
    Broadcast,
    ReduceScatter,
    AllGather,
    AllReduce,
    AllToAll
};

[[nodiscard]] constexpr bool usesLink(Action action)
{
    return action >= Action::Send;
}

enum class Axis { None, Data, Tensor, Pipeline, Context, Expert };

/// What an event does. GPUs that do the same thing side by side have equal operations.
struct Operation {
    Action action = Action::Forward;
    Axis axis = Axis::None;
    Content content = Content::Activations; ///< What it moves or frees.
    int stage = 0;
    int layer = 0;
    int microBatch = 0;
    Action purpose = action; ///< The pass or the update that it is part of.
    int round = 0;           ///< From 1, where something is done in rounds or turns.

    auto operator<=>(const Operation&) const = default;
};

/// A piece of a buffer going from one GPU to another.
struct Hop {
    int from = 0;
    int to = 0;
    int piece = 0;
    int place = piece; ///< The piece that it becomes.
    bool adds = false;
};

struct Event {
    Operation operation;
    ShortList gpus;
    Ticks start = 0;
    Ticks end = 0;
    ShortList reads;
    ShortList writes;
    ShortList sent;        ///< How many numbers each of `gpus` sent. Empty off the link lane.
    std::vector<Hop> hops; ///< Of one round.

    /// Whether it takes up a lane of this GPU. A send to one GPU takes only the sender's.
    [[nodiscard]] bool occupies(int gpu) const;
    [[nodiscard]] int sentBy(int gpu) const;
};

struct Trace {
    int gpus = 0;
    std::deque<Block> blocks;
    std::vector<Event> events; ///< In the order in which they end.

    /// The one among these blocks, or null.
    [[nodiscard]] const Block* find(const ShortList& among, int gpu, Content content) const;
};

} // namespace shardwise::sim
