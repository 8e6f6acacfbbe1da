#pragma once

#include <optional>
#include <vector>

namespace shardwise {

/// Multi-head latent attention: keys and values, and optionally queries, pass through a low rank.
struct LatentAttention {
    int queryRank = 0; ///< 0 where queries are projected directly.
    int keyValueRank = 0;
    int rotarySize = 0; ///< The part of a query or key head that carries the position.
    int valueSize = 0;

    bool operator==(const LatentAttention&) const = default;
};

struct Attention {
    int heads = 0;
    int keyValueHeads = 0;
    int headSize = 0;
    bool inputBias = false;
    bool outputBias = false;
    bool headNorms = false; ///< Queries and keys are normalised head by head.
    std::optional<LatentAttention> latent;

    bool operator==(const Attention&) const = default;
};

struct Mlp {
    int width = 0;
    bool gated = true; ///< Three matrices instead of two.
    bool bias = false;

    bool operator==(const Mlp&) const = default;
};

struct Experts {
    int count = 0;
    int perToken = 0;
    int width = 0;
    int sharedCount = 0; ///< Experts that every token visits.
    int sharedWidth = 0;
    bool sharedGate = false;
    std::vector<int> layers; ///< The layers that have experts in place of the dense MLP, ascending.

    bool operator==(const Experts&) const = default;
};

struct Norms {
    int perLayer = 2;
    int outsideLayers = 1;
    int vectorsEach = 1; ///< RMSNorm learns a scale; LayerNorm a scale and a shift.

    bool operator==(const Norms&) const = default;
};

struct Embedding {
    int vocabulary = 0;
    int width = 0; ///< Where it is not the hidden size, a projection sits on either side of the layers.
    int learnedPositions = 0;
    int reservedPositions = 0; ///< Those of them that no token can take.
    bool tied = false;         ///< The output head reuses the embedding matrix.

    /// Nothing where positions are computed, and so have no end.
    [[nodiscard]] std::optional<int> longestSequence() const
    {
        return learnedPositions > 0 ? std::optional(learnedPositions - reservedPositions) : std::nullopt;
    }

    bool operator==(const Embedding&) const = default;
};

/// A decoder-only transformer.
struct ModelShape {
    int layers = 0;
    int hidden = 0;
    Embedding embedding;
    Attention attention;
    Mlp mlp;
    std::optional<Experts> experts;
    Norms norms;

    bool operator==(const ModelShape&) const = default;
};

} // namespace shardwise
