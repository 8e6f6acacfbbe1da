#include "core/model/ModelShape.h"

#include <algorithm>
#include <numeric>

namespace shardwise {
namespace {

void forEachHeadCount(const ModelShape& shape, const auto& visit)
{
    for (const LayerKind& kind : shape.kinds) {
        if (const auto* attention = kind.find<Attention>())
            visit(attention->heads);
        if (const auto* mamba = kind.find<Mamba>())
            visit(mamba->heads);
        if (const auto* linear = kind.find<LinearAttention>()) {
            visit(linear->keyHeads);
            visit(linear->valueHeads);
        }
    }
}

/// Weights that are worked out from all the streams say how a sublayer reads them, mixes them and writes to
/// them.
void addHyperConnection(Anatomy& layer, int streams)
{
    const Width all = uncut(layer.residual);
    const Width weights = uncut((2.0 + streams) * streams);
    layer.project(all, {{weights, MatrixRole::Router}}, true);
    layer.parameters += uncut(3); // A scale for each of the three.
    // Its norm, the reading, and the mixing.
    layer.stream(2 * all, 4 * all);
    layer.stream(all + uncut(layer.hidden), 3 * all);
    layer.stream(2 * all, 4 * all);
    layer.kept += 2 * all;
}

Anatomy anatomyOf(const LayerKind& kind, const ModelShape& shape)
{
    Anatomy layer{.hidden = shape.hidden,
                  .residual = shape.residual(),
                  .rotary = shape.embedding.learnedPositions == 0};
    const Width hidden = uncut(shape.hidden);
    for (const Sublayer& sublayer : kind.parts) {
        std::visit([&layer](const auto& part) { part.describe(layer); }, sublayer);
        // A residual reads two vectors and writes one.
        layer.stream(3 * hidden, 3 * hidden);
        if (shape.streams > 0)
            addHyperConnection(layer, shape.streams);
    }
    for (int norm = 0; norm < kind.norms; ++norm) {
        layer.parameters += shape.norms.vectorsEach * hidden;
        layer.stream(2 * hidden, 4 * hidden);
        layer.kept += 2 * hidden;
        // PyTorch has a fused LayerNorm. Unfused, an RMSNorm keeps one more vector.
        if (shape.norms.vectorsEach == 1)
            layer.unfused += hidden;
    }
    return layer;
}

} // namespace

void ModelShape::append(const LayerKind& kind, int times)
{
    const auto place = static_cast<int>(std::ranges::find(kinds, kind) - kinds.begin());
    if (place == std::ssize(kinds))
        kinds.push_back(kind);
    sequence.insert(sequence.end(), times, place);
}

int ModelShape::layersOfKind(int kind) const
{
    return static_cast<int>(std::ranges::count(sequence, kind));
}

const Attention& ModelShape::attention() const
{
    static const Attention none;
    const auto* found = find<Attention>();
    return found != nullptr ? *found : none;
}

AttentionPattern ModelShape::window() const
{
    for (const LayerKind& kind : kinds) {
        if (const auto* found = kind.find<Attention>(); found != nullptr && found->pattern.isWindow())
            return found->pattern;
    }
    return {};
}

int ModelShape::commonHeads() const
{
    int common = 0;
    forEachHeadCount(*this, [&common](int heads) { common = std::gcd(common, heads); });
    return common > 0 ? common : hidden;
}

int ModelShape::headsUndividedBy(int tp) const
{
    int found = 0;
    forEachHeadCount(*this, [&](int heads) { found = found == 0 && heads % tp != 0 ? heads : found; });
    return found;
}

std::vector<Anatomy> ModelShape::anatomies() const
{
    std::vector<Anatomy> all;
    all.reserve(kinds.size());
    for (const LayerKind& kind : kinds)
        all.push_back(anatomyOf(kind, *this));
    return all;
}

} // namespace shardwise
