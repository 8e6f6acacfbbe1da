#include "core/model/ModelShape.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>

namespace shardwise {
namespace {

void forEachHeadCount(const ModelShape& shape, const auto& visit)
{
    const auto visitHeads = [&visit](const auto& part) {
        if constexpr (requires { part.headCounts(); })
            std::ranges::for_each(part.headCounts(), visit);
    };
    for (const LayerKind& kind : shape.kinds) {
        for (const Sublayer& part : kind.parts)
            std::visit(visitHeads, part);
    }
}

/// Hyper-connections: a sublayer reads, mixes and writes the residual streams with weights computed from all
/// the streams.
void addHyperConnection(LayerOperations& layer, int streams)
{
    const Width all = uncut(layer.residual);
    layer.stream("stream-norm", 2 * all, 4 * all).keeps(2 * all);
    // Reading, mixing and writing each learn one scale.
    layer.project("stream-weights", all, {{uncut((2.0 + streams) * streams), MatrixRole::Router}}, true)
        .learns(uncut(3));
    layer.stream("stream-read", all + uncut(layer.hidden), 3 * all);
    layer.stream("stream-mix", 2 * all, 4 * all);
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

int ModelShape::keyValueHeadsUndividedBy(int tp) const
{
    for (const LayerKind& kind : kinds) {
        const auto* found = kind.find<Attention>();
        if (found != nullptr && found->keyValueHeads % tp != 0 && tp % found->keyValueHeads != 0)
            return found->keyValueHeads;
    }
    return 0;
}

std::vector<std::pair<LayerFeature, int>> ModelShape::features() const
{
    std::map<std::pair<std::size_t, std::string_view>, std::pair<LayerFeature, int>> sorted;
    for (int place = 0; const LayerKind& kind : kinds) {
        const int count = layersOfKind(place++);
        for (const Sublayer& part : kind.parts) {
            const LayerFeature feature = std::visit([](const auto& each) { return each.feature(); }, part);
            sorted.try_emplace({part.index(), feature.key}, feature, 0).first->second.second += count;
        }
    }
    const auto all = std::views::values(sorted);
    return {all.begin(), all.end()};
}

bool ModelShape::has(const LayerFeature& feature) const
{
    return std::ranges::count(features(), feature, &std::pair<LayerFeature, int>::first) > 0;
}

LayerOperations ModelShape::operationsOf(const LayerKind& kind) const
{
    LayerOperations layer{
        {.hidden = hidden, .residual = residual(), .rotary = embedding.learnedPositions == 0}};
    const Width vector = uncut(hidden);
    int normsLeft = kind.norms;
    const auto addNorm = [&] {
        // PyTorch has a fused LayerNorm. Unfused, an RMSNorm keeps one more vector.
        layer.stream("norm", 2 * vector, 4 * vector)
            .learns(norms.vectorsEach * vector)
            .keeps(2 * vector, norms.vectorsEach == 1 ? vector : Width());
        --normsLeft;
    };
    // Put a norm before each sublayer while any are left. Extra norms go after the sublayers.
    for (auto partsLeft = std::ssize(kind.parts); const Sublayer& sublayer : kind.parts) {
        if (streams > 0)
            addHyperConnection(layer, streams);
        if (normsLeft > 0)
            addNorm();
        std::visit([&layer](const auto& part) { part.describe(layer); }, sublayer);
        if (--partsLeft < normsLeft)
            addNorm();
        while (partsLeft == 0 && normsLeft > 0)
            addNorm();
        // A residual reads two vectors and writes one.
        layer.stream("residual", 3 * vector, 3 * vector);
    }
    return layer;
}

std::vector<LayerTotals> ModelShape::totalsOfKinds() const
{
    std::vector<LayerTotals> all;
    all.reserve(kinds.size());
    for (const LayerKind& kind : kinds)
        all.push_back(operationsOf(kind).totals());
    return all;
}

} // namespace shardwise
