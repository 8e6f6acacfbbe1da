#include "core/model/LayerFeatures.h"

namespace shardwise {
namespace {

struct FeatureOf {
    using enum LayerFeature;

    LayerFeature operator()(const Attention& attention) const
    {
        if (attention.compression && attention.compression->pattern)
            return CompressedAttention;
        switch (attention.pattern.kind) {
        case AttentionPattern::Kind::Sliding: return SlidingAttention;
        case AttentionPattern::Kind::Chunked: return ChunkedAttention;
        case AttentionPattern::Kind::Selected: return SparseAttention;
        case AttentionPattern::Kind::Full: break;
        }
        return FullAttention;
    }

    LayerFeature operator()(const shardwise::LinearAttention& /*part*/) const { return LinearAttention; }
    LayerFeature operator()(const shardwise::Mamba& /*part*/) const { return Mamba; }
    LayerFeature operator()(const shardwise::Convolution& /*part*/) const { return Convolution; }
    LayerFeature operator()(const shardwise::Mlp& /*part*/) const { return Mlp; }
    LayerFeature operator()(const shardwise::Experts& /*part*/) const { return Experts; }
    LayerFeature operator()(const shardwise::LayerEmbedding& /*part*/) const { return LayerEmbedding; }
};

} // namespace

std::map<LayerFeature, int> featuresOf(const ModelShape& shape)
{
    std::map<LayerFeature, int> layers;
    for (int place = 0; const LayerKind& kind : shape.kinds) {
        const int count = shape.layersOfKind(place++);
        for (const Sublayer& part : kind.parts)
            layers[std::visit(FeatureOf(), part)] += count;
    }
    return layers;
}

} // namespace shardwise
