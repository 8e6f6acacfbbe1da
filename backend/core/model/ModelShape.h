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

/// No known model family mixes more kinds of layer.
inline constexpr int mostLayerKinds = 4;

/// Each type provides `feature()` and `describe()`, which appends its operations. Types whose heads TP must
/// divide also provide `headCounts()`.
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
    int reservedPositions = 0; ///< Learned positions that tokens cannot use.
    bool tied = false;         ///< The output head reuses the embedding matrix.
    bool headBias = false;

    /// Empty if positions are computed instead of learned, and so unlimited.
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
    int streams = 0; ///< Hyper-connection streams: the residual is this many hidden vectors.
    std::vector<LayerKind> kinds;
    std::vector<int> sequence; ///< Each layer's index into `kinds`.

    void append(const LayerKind& kind, int times = 1);

    [[nodiscard]] int residual() const { return std::max(1, streams) * hidden; }
    [[nodiscard]] int layers() const { return static_cast<int>(sequence.size()); }
    [[nodiscard]] int layersOfKind(int kind) const;

    /// The first sublayer of type `Part` in any layer, or null.
    template <typename Part>
    [[nodiscard]] const Part* find() const
    {
        for (const LayerKind& kind : kinds) {
            if (const auto* found = kind.find<Part>())
                return found;
        }
        return nullptr;
    }

    /// The ascending indices of the layers with a `Part` that passes `test`.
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
    /// The first attention sublayer, or one with zero heads if the model has none.
    [[nodiscard]] const Attention& attention() const;

    /// The first sliding or chunked attention pattern. Full attention if there is none.
    [[nodiscard]] AttentionPattern window() const;

    /// The largest number that divides the heads of every sublayer.
    [[nodiscard]] int commonHeads() const;
    /// A count of heads that `tp` does not divide, or 0.
    [[nodiscard]] int headsUndividedBy(int tp) const;
    /// A count of KV heads that `tp` can neither split nor replicate evenly, or 0.
    [[nodiscard]] int keyValueHeadsUndividedBy(int tp) const;

    /// Each feature that a layer has, with the number of such layers, in the order of `Sublayer`.
    [[nodiscard]] std::vector<std::pair<LayerFeature, int>> features() const;
    [[nodiscard]] bool has(const LayerFeature& feature) const;

    [[nodiscard]] LayerOperations operationsOf(const LayerKind& kind) const;
    /// One entry per element of `kinds`.
    [[nodiscard]] std::vector<LayerTotals> totalsOfKinds() const;

    bool operator==(const ModelShape&) const = default;
};

} // namespace shardwise
