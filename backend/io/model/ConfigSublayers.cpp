#include "io/model/ConfigSublayers.h"

#include "io/model/ConfigLimits.h"

namespace shardwise::io {
namespace {

using namespace limits;
using Null = ConfigFields::Null;

int readKeyValueHeads(ConfigFields& fields, int heads)
{
    const int stated = fields.optionalCount(u"key_value_heads", headCounts, Null::MeansNone).value_or(heads);
    // The family's default is for its reference size. If it does not divide the heads, assume no GQA.
    if (!fields.isStated(u"key_value_heads") && heads % stated != 0)
        return heads;
    fields.requireMultiple(u"heads", heads, u"key_value_heads", stated);
    return stated;
}

Attention::Norms readAttentionNorms(ConfigFields& fields)
{
    if (fields.flag(u"projection_norms"))
        return Attention::Norms::WholeProjection;
    return fields.flag(u"head_norms") ? Attention::Norms::OneForAllHeads : Attention::Norms::None;
}

Attention readAttention(ConfigFields& fields, int hidden)
{
    Attention attention{.heads = fields.count(u"heads", headCounts),
                        .inputBias = fields.flag(u"input_bias"),
                        .outputBias = fields.flag(u"output_bias"),
                        .norms = readAttentionNorms(fields),
                        .outputGate = fields.flag(u"output_gate"),
                        .sinks = fields.flag(u"sinks")};
    if (const auto rank = fields.optionalCount(u"key_value_rank", hiddenSizes, Null::MeansNone)) {
        const LatentAttention latent{
            .queryRank =
                fields.optionalCount(u"query_rank", orZero(hiddenSizes), Null::MeansNone).value_or(0),
            .keyValueRank = *rank,
            .rotarySize = fields.count(u"rotary_size", orZero(headSizes)),
            .valueSize = fields.count(u"value_size", headSizes)};
        attention.keyValueHeads = attention.heads;
        attention.headSize = fields.count(u"content_size", headSizes) + latent.rotarySize;
        attention.latent = latent;
        return attention;
    }

    attention.keyValueHeads = readKeyValueHeads(fields, attention.heads);
    const auto headSize = fields.optionalCount(u"head_size", headSizes);
    if (!headSize)
        fields.requireMultiple(u"hidden", hidden, u"heads", attention.heads);
    attention.headSize = headSize.value_or(hidden / attention.heads);
    attention.valueSize = fields.optionalCount(u"plain_value_size", headSizes).value_or(0);
    return attention;
}

std::optional<AttentionPattern> readLocalPattern(ConfigFields& fields)
{
    if (const int chunk = fields.optionalCount(u"chunk", tokenCounts, Null::MeansNone).value_or(0); chunk > 0)
        return AttentionPattern{.kind = AttentionPattern::Kind::Chunked, .tokens = chunk};
    const int window = fields.flag(u"windowed")
                           ? fields.optionalCount(u"window", tokenCounts, Null::MeansNone).value_or(0)
                           : 0;
    return window > 0
               ? std::optional(AttentionPattern{.kind = AttentionPattern::Kind::Sliding, .tokens = window})
               : std::nullopt;
}

/// Sliding-window layers may have their own KV head count and attention sinks.
Attention readWindowedAttention(ConfigFields& fields, int hidden, AttentionPattern pattern)
{
    Attention attention = readAttention(fields, hidden);
    attention.pattern = pattern;
    attention.sinks = attention.sinks || fields.flag(u"window_sinks");
    if (const auto factor = fields.optionalCount(u"window_key_value_factor", smallCounts)) {
        attention.keyValueHeads = fields.optionalCount(u"window_key_value_heads", headCounts)
                                      .value_or(*factor * attention.keyValueHeads);
        fields.requireMultiple(u"heads", attention.heads, u"window_key_value_heads", attention.keyValueHeads);
    }
    return attention;
}

/// Sparse attention whose indexer selects whole blocks of tokens.
Attention readBlockSparseAttention(ConfigFields& fields, int hidden, int indexerHeads)
{
    constexpr Range blockCounts{.least = 1, .most = 16'384};
    Attention attention = readAttention(fields, hidden);
    attention.indexer = {.heads = indexerHeads,
                         .headSize = fields.count(u"indexer_head_size", headSizes),
                         .weighsHeads = false};
    attention.pattern = {.kind = AttentionPattern::Kind::Selected,
                         .tokens = fields.count(u"selected_blocks", blockCounts)
                                   * fields.count(u"block_size", headSizes)};
    return attention;
}

LinearAttention readLinearAttention(ConfigFields& fields, int heads, int hidden)
{
    // Only OLMo has no default for the sizes, and works them out like this.
    const int keySize =
        fields.optionalCount(u"linear_key_size", headSizes).value_or(std::max(1, 3 * hidden / 4 / heads));
    return {.keyHeads = heads,
            .keySize = keySize,
            .valueHeads = fields.count(u"linear_value_heads", headCounts),
            .valueSize = fields.optionalCount(u"linear_value_size", headSizes).value_or(2 * keySize),
            .kernel = fields.count(u"kernel", headSizes),
            .gateRank = fields.optionalCount(u"linear_gate_rank", headSizes).value_or(0)};
}

int readMambaHeadSize(ConfigFields& fields, int heads, int hidden)
{
    if (const auto width = fields.optionalCount(u"mamba_width", widths, Null::MeansNone)) {
        fields.requireMultiple(u"mamba_width", *width, u"mamba_heads", heads);
        return *width / heads;
    }
    const auto expansion = fields.optionalCount(u"mamba_expansion", {.least = 1, .most = smallCounts.most});
    if (!expansion)
        return fields.count(u"mamba_head_size", headSizes);
    fields.requireMultiple(u"hidden", *expansion * hidden, u"mamba_heads", heads);
    return *expansion * hidden / heads;
}

Mamba readMamba(ConfigFields& fields, int heads, int hidden)
{
    return {.heads = heads,
            .headSize = readMambaHeadSize(fields, heads, hidden),
            .groups = fields.count(u"mamba_groups", headCounts),
            .stateSize = fields.count(u"mamba_state_size", headSizes),
            .kernel = fields.count(u"kernel", headSizes),
            .kernelBias = fields.flag(u"kernel_bias"),
            .inputBias = fields.flag(u"mamba_bias"),
            .outputBias = fields.flag(u"mamba_output_bias"),
            .norm = fields.flag(u"mamba_norm")};
}

/// A gated MLP of two thirds the stated width has as many parameters as a plain one.
int adjustedWidth(ConfigFields& fields, int stated)
{
    const int reduced = std::max(1, 2 * stated / 3);
    const auto factor = fields.number(u"mlp_factor", {.least = 0.01, .most = 100}, Null::MeansNone);
    if (!factor)
        return reduced;
    const int step = fields.count(u"mlp_multiple", headSizes);
    return step * std::max(1, divideRoundingUp(static_cast<int>(*factor * reduced), step));
}

} // namespace

Attention readFullAttention(ConfigFields& fields, int hidden)
{
    Attention attention = readAttention(fields, hidden);
    attention.headSize = fields.optionalCount(u"full_head_size", headSizes).value_or(attention.headSize);
    if (const auto heads = fields.optionalCount(u"full_key_value_heads", headCounts)) {
        fields.requireMultiple(u"heads", attention.heads, u"full_key_value_heads", *heads);
        attention.keyValueHeads = *heads;
    }
    if (fields.flag(u"full_keys_as_values"))
        attention.projects = Attention::Projects::KeysAsValues;
    if (const auto heads = fields.optionalCount(u"indexer_heads", headCounts)) {
        attention.indexer = {.heads = *heads, .headSize = fields.count(u"indexer_head_size", headSizes)};
        attention.pattern = {.kind = AttentionPattern::Kind::Selected,
                             .tokens = fields.count(u"selected_tokens", tableSizes)};
    }
    return attention;
}

std::optional<Sublayer> readLightMixer(ConfigFields& fields, int hidden)
{
    if (const auto heads = fields.optionalCount(u"linear_key_heads", headCounts))
        return readLinearAttention(fields, *heads, hidden);
    if (const auto heads = fields.optionalCount(u"block_indexer_heads", headCounts))
        return readBlockSparseAttention(fields, hidden, *heads);
    if (const auto heads = fields.optionalCount(u"mamba_heads", headCounts))
        return readMamba(fields, *heads, hidden);
    if (const auto kernel = fields.optionalCount(u"kernel", headSizes))
        return Convolution{.kernel = *kernel, .bias = fields.flag(u"kernel_bias")};
    if (const auto pattern = readLocalPattern(fields))
        return readWindowedAttention(fields, hidden, *pattern);
    return std::nullopt;
}

CompressedAttentions readCompressedAttentions(ConfigFields& fields, int hidden)
{
    Attention windowed = readAttention(fields, hidden);
    windowed.pattern = {.kind = AttentionPattern::Kind::Sliding,
                        .tokens = fields.count(u"window", tableSizes)};
    windowed.compression = {.queryRank = fields.count(u"query_rank", hiddenSizes),
                            .outputGroups = fields.count(u"output_groups", headCounts),
                            .outputRank = fields.count(u"output_rank", hiddenSizes)};
    CompressedAttentions all{.windowed = windowed, .sparse = windowed, .heavy = windowed};
    all.sparse.indexer = {.heads = fields.count(u"compressed_indexer_heads", headCounts),
                          .headSize = fields.count(u"indexer_head_size", headSizes)};
    all.sparse.compression->pattern = {.kind = AttentionPattern::Kind::Selected,
                                       .tokens = fields.count(u"selected_tokens", tableSizes),
                                       .stride = fields.count(u"sparse_stride", headSizes)};
    all.heavy.compression->pattern = {.kind = AttentionPattern::Kind::Full,
                                      .stride = fields.count(u"heavy_stride", headSizes)};
    return all;
}

Mlp readMlp(ConfigFields& fields, int hidden)
{
    const auto ratio = fields.optionalCount(u"mlp_ratio", smallCounts);
    const int stated = ratio ? fields.optionalCount(u"mlp_width", widths).value_or(*ratio * hidden)
                             : fields.count(u"mlp_width", widths);
    return {.width = fields.flag(u"mlp_adjusted") ? adjustedWidth(fields, stated) : stated,
            .gated = fields.flag(u"gated"),
            .bias = fields.flag(u"mlp_bias"),
            .activationParameters = fields.word(u"learned_activation") == u"xielu" ? 2 : 0};
}

std::optional<Experts> readExperts(ConfigFields& fields, const Mlp& mlp)
{
    const int count = fields.optionalCount(u"experts", orZero(expertCounts), Null::MeansNone).value_or(0);
    if (count == 0)
        return std::nullopt;

    const int width = fields.optionalCount(u"expert_width", widths).value_or(mlp.width);
    const int sharedWidth = fields.optionalCount(u"shared_width", orZero(widths)).value_or(width);
    const int sharedCount =
        fields.optionalCount(u"shared_experts", orZero(expertCounts), Null::MeansNone).value_or(0);
    const Experts experts{.count = count,
                          .perToken = fields.count(u"experts_per_token", expertCounts),
                          .routed = {.width = width, .gated = mlp.gated, .bias = fields.flag(u"expert_bias")},
                          .latentWidth =
                              fields.optionalCount(u"expert_latent_width", hiddenSizes).value_or(0),
                          .routerBias = fields.flag(u"expert_bias") || fields.flag(u"router_bias"),
                          .routerScales = fields.flag(u"router_scales"),
                          .sharedCount = sharedWidth > 0 ? sharedCount : 0,
                          .shared = {.width = sharedWidth, .gated = mlp.gated, .bias = mlp.bias},
                          .sharedGate = fields.flag(u"shared_gate")};
    fields.requireAtMost(u"experts_per_token", experts.perToken, u"experts", count);
    return experts;
}

std::optional<LayerEmbedding> readLayerEmbedding(ConfigFields& fields)
{
    const int width =
        fields.optionalCount(u"layer_embedding_width", orZero(hiddenSizes), Null::MeansNone).value_or(0);
    if (width == 0)
        return std::nullopt;
    return LayerEmbedding{.vocabulary = fields.count(u"layer_vocabulary", tableSizes), .width = width};
}

} // namespace shardwise::io
