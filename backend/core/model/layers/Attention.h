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
    bool weighsHeads = true; ///< It adds up its heads by learned weights, for one pick that all share.

    bool operator==(const Indexer&) const = default;
};

/// DeepSeek-V4's attention. One head is both key and value. Beside its window, a token sees the earlier ones
/// compressed, and with an indexer only those that it picks.
struct Compression {
    int queryRank = 0;
    int outputGroups = 0; ///< The heads of each group pass through a low rank on their way out.
    int outputRank = 0;
    std::optional<AttentionPattern>
        pattern; ///< Of the compressed keys. Nothing in a layer that has only the window.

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
    /// It goes with any of the others.
    static constexpr LayerFeature throughLatent{"latent-attention",
                                                translatable("Shardwise", "latent attention")};

    /// Of queries and keys.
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
    Projects projects = Projects::KeysAndValues; ///< With neither, it reads an earlier layer's.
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
