#pragma once

#include "core/simulate/StepSetup.h"

/// A training step as data. Each technique writes such a program, and so does a student.
namespace shardwise::sim {

/// One operation, which all GPUs of a stage do side by side.
struct Card {
    enum class Kind {
        Forward,
        Recompute,
        Compare,
        Backward,
        BackwardInput,
        BackwardWeights,
        Update,
        FreeActivations,
        FreeWeights,   ///< Keeps only the GPU's own rows.
        FreeGradients, ///< Keeps only the GPU's own rows.
        AllReduceGradients,
        ReduceScatterGradients,
        AllGatherWeights,
        AllReduceActivations,
        AllReduceErrors,
        SendActivations,
        SendErrors,
        AddChunk, ///< Each replica sends a chunk of its gradients to the next, which adds it to its own.
        CopyChunk
    };

    Kind kind = Kind::Forward;
    int layer = 0; ///< For activations and errors, the layer whose pass produced them.
    int microBatch = 0;
    int lag = 0; ///< Replica r sends chunk r − lag.

    [[nodiscard]] bool computes() const { return kind <= Kind::Update; }
    [[nodiscard]] bool travels() const { return kind >= Kind::AllReduceGradients; }
    [[nodiscard]] bool passesChunk() const { return kind >= Kind::AddChunk; }
    [[nodiscard]] bool hasMicroBatch() const;
    /// The block that it sends, frees or produces. For an update, the weights.
    [[nodiscard]] Name subject() const;
    [[nodiscard]] Action action() const;
    [[nodiscard]] Axis axis() const;

    bool operator==(const Card&) const = default;
};

inline constexpr int cardKinds = static_cast<int>(Card::Kind::CopyChunk) + 1;

using Cards = std::vector<Card>;

struct Program {
    std::vector<Cards> stages;
    /// Whether a pass sends its result on, or compares it with the targets, without a card for that.
    bool passesOnly = false;

    /// The card, and what follows from it without being written.
    [[nodiscard]] Cards spelledOut(const Card& card, const StepSetup& setup) const;
};

/// A card of a program. Both count from 0.
struct CardPlace {
    int stage = 0;
    int index = 0;

    bool operator==(const CardPlace&) const = default;
};

[[nodiscard]] inline CardPlace placeOf(const Operation& operation)
{
    return {operation.stage, operation.card};
}

/// The first card from `index` on that computes. After the last one, that is taken to be an update.
[[nodiscard]] Card nextComputed(const Cards& cards, int index);

/// Whether the card's stage has other layers that it could mean.
[[nodiscard]] bool namesLayer(const Card& card, const StepSetup& setup);

/// The layers for which a card of this kind means anything on that stage. It may be none.
[[nodiscard]] Numbers layersFor(Card::Kind kind, const StepSetup& setup, int stage);

/// What the card takes from another stage, and has to wait for.
[[nodiscard]] std::optional<Name> awaitedBy(const Card& card, const StepSetup& setup);

} // namespace shardwise::sim
