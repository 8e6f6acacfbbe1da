#pragma once

#include "core/model/LayerOperations.h"

#include <optional>

namespace shardwise {

/// Multi-head latent attention: keys and values, and optionally queries, pass through a low rank.
struct LatentAttention {
    int queryRank = 0; ///< 0 where queries are projected directly.
    int keyValueRank = 0;
    int rotarySize = 0; ///< The part of a query or key head that carries the position.
    int valueSize = 0;

    bool operator==(const LatentAttention&) const = default;
};

/// A small attention of its own, which scores every earlier token and picks those worth attending to.
struct Indexer {
    int heads = 0;
    int headSize = 0;
    bool weighsHeads = true; ///< Sums its heads with learned weights, so all share one selection.

    bool operator==(const Indexer&) const = default;
};

/// DeepSeek-V4's attention. A single head serves as both key and value. A token attends to its window and to
/// compressed earlier tokens. An indexer, if present, selects among the compressed ones.
struct Compression {
    int queryRank = 0;
    int outputGroups = 0; ///< Each group of heads has a low-rank output projection.
    int outputRank = 0;
    std::optional<AttentionPattern> pattern; ///< Over the compressed keys. Empty in a window-only layer.

    bool operator==(const Compression&) const = default;
};

struct Attention {
    static constexpr LayerFeature full{"full-attention", translatable("Shardwise", "full attention"), true};
    static constexpr LayerFeature sliding{"sliding-attention",
                                          translatable("Shardwise", "sliding attention")};
    static constexpr LayerFeature chunked{"chunked-attention",
                                          translatable("Shardwise", "chunked attention")};
    static constexpr LayerFeature sparse{"sparse-attention", translatable("Shardwise", "sparse attention")};
    static constexpr LayerFeature compressed{"compressed-attention",
                                             translatable("Shardwise", "compressed attention")};
    /// Latent attention can be combined with any of the features above.
    static constexpr LayerFeature throughLatent{"latent-attention",
                                                translatable("Shardwise", "latent attention")};

    /// How queries and keys are normalised (QK-norm).
    enum class Norms { None, OneForAllHeads, WholeProjection };
    enum class Projects { KeysAndValues, KeysAsValues, Neither };

    int heads = 0;
    int keyValueHeads = 0;
    int headSize = 0;
    int valueSize = 0; ///< 0 if it is the size of a key.
    AttentionPattern pattern;
    bool inputBias = false;
    bool outputBias = false;
    Norms norms = Norms::None;
    Projects projects = Projects::KeysAndValues; ///< `Neither` reuses an earlier layer's KV.
    bool outputGate = false;
    bool sinks = false; ///< Each head learns a score for attending to nothing.
    std::optional<LatentAttention> latent;
    std::optional<Compression> compression;
    std::optional<Indexer> indexer;

    [[nodiscard]] int sizeOfValues() const;
    [[nodiscard]] Width keysAndValues() const;
    [[nodiscard]] LayerFeature feature() const;
    [[nodiscard]] std::vector<int> headCounts() const { return {heads}; }
    void describe(LayerOperations& layer) const;

    bool operator==(const Attention&) const = default;
};

} // namespace shardwise
