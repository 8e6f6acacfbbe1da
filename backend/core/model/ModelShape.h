#pragma once

#include "core/model/layers/Attention.h"
#include "core/model/layers/Convolution.h"
#include "core/model/layers/Experts.h"
#include "core/model/layers/LayerEmbedding.h"
#include "core/model/layers/LinearAttention.h"
#include "core/model/layers/Mamba.h"
#include "core/model/layers/Mlp.h"

#include <optional>
#include <variant>
#include <vector>

namespace shardwise {

/// No family mixes more.
inline constexpr int mostLayerKinds = 4;

/// Each has a `feature`, appends its operations in `describe`, and if TP has to divide its heads, has
/// `headCounts`.
using Sublayer = std::variant<Attention, LinearAttention, Mamba, Convolution, Mlp, Experts, LayerEmbedding>;

/// Sublayers, each of which adds its result to the hidden vector.
struct LayerKind {
    std::vector<Sublayer> parts;
    int norms = 2;

    /// Null if it has none.
    template <typename Part>
    [[nodiscard]] const Part* find() const
    {
        for (const Sublayer& part : parts) {
            if (const auto* found = std::get_if<Part>(&part))
                return found;
        }
        return nullptr;
    }

    bool operator==(const LayerKind&) const = default;
};

struct Norms {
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
    bool headBias = false;

    /// Nothing where positions are computed, and so have no end.
    [[nodiscard]] std::optional<int> longestSequence() const
    {
        return learnedPositions > 0 ? std::optional(learnedPositions - reservedPositions) : std::nullopt;
    }

    bool operator==(const Embedding&) const = default;
};

/// A decoder: an embedding, a sequence of layers of a few kinds, and an output head.
struct ModelShape {
    int hidden = 0;
    int mlpWidth = 0; ///< As its config states it, even if every layer has experts instead.
    Embedding embedding;
    Norms norms;
    int streams = 0; ///< Of hyper-connections, whose residual is so many hidden vectors.
    std::vector<LayerKind> kinds;
    std::vector<int> sequence; ///< Each layer's place in `kinds`.

    void append(const LayerKind& kind, int times = 1);

    [[nodiscard]] int residual() const { return std::max(1, streams) * hidden; }
    [[nodiscard]] int layers() const { return static_cast<int>(sequence.size()); }
    [[nodiscard]] int layersOfKind(int kind) const;

    /// The first of these sublayers. Null if there is none.
    template <typename Part>
    [[nodiscard]] const Part* find() const
    {
        for (const LayerKind& kind : kinds) {
            if (const auto* found = kind.find<Part>())
                return found;
        }
        return nullptr;
    }

    /// The layers, ascending, that have such a sublayer and whose sublayer passes `test`.
    template <typename Part>
    [[nodiscard]] std::vector<int> layersWith(bool (*test)(const Part&) = nullptr) const
    {
        std::vector<int> found;
        for (int layer = 0; layer < layers(); ++layer) {
            const auto* part = kinds[sequence[layer]].find<Part>();
            if (part != nullptr && (test == nullptr || test(*part)))
                found.push_back(layer);
        }
        return found;
    }

    [[nodiscard]] const Experts* experts() const { return find<Experts>(); }
    [[nodiscard]] bool hasExperts() const { return experts() != nullptr; }
    [[nodiscard]] bool hasGatedMlps() const
    {
        return hasExperts() ? experts()->routed.gated : find<Mlp>() != nullptr && find<Mlp>()->gated;
    }
    /// That of the first layer that has one, or one without heads.
    [[nodiscard]] const Attention& attention() const;

    /// That of its window or its chunks, if it has any.
    [[nodiscard]] AttentionPattern window() const;

    /// The largest number that divides the heads of every sublayer.
    [[nodiscard]] int commonHeads() const;
    /// A count of heads that `tp` does not divide, or 0.
    [[nodiscard]] int headsUndividedBy(int tp) const;

    /// Each feature that a layer has, with the number of such layers, in the order of `Sublayer`.
    [[nodiscard]] std::vector<std::pair<LayerFeature, int>> features() const;
    [[nodiscard]] bool has(const LayerFeature& feature) const;

    [[nodiscard]] LayerOperations operationsOf(const LayerKind& kind) const;
    /// One for each kind.
    [[nodiscard]] std::vector<LayerTotals> totalsOfKinds() const;

    bool operator==(const ModelShape&) const = default;
};

} // namespace shardwise
