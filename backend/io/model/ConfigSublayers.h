#pragma once

#include "core/model/ModelShape.h"
#include "io/model/ConfigFields.h"

/// The sizes of each kind of sublayer, as a config gives them.
namespace shardwise::io {

/// The attention of the layers that attend to the whole context.
[[nodiscard]] Attention readFullAttention(ConfigFields& fields, int hidden);

/// What some layers use instead of full attention: sliding-window, chunked, sparse or linear attention, Mamba
/// or a convolution.
[[nodiscard]] std::optional<Sublayer> readLightMixer(ConfigFields& fields, int hidden);

/// DeepSeek-V4's three kinds of attention.
struct CompressedAttentions {
    Attention windowed;
    Attention sparse;
    Attention heavy;
};

[[nodiscard]] CompressedAttentions readCompressedAttentions(ConfigFields& fields, int hidden);

[[nodiscard]] Mlp readMlp(ConfigFields& fields, int hidden);

/// Nothing for a dense model.
[[nodiscard]] std::optional<Experts> readExperts(ConfigFields& fields, const Mlp& mlp);

[[nodiscard]] std::optional<LayerEmbedding> readLayerEmbedding(ConfigFields& fields);

} // namespace shardwise::io
