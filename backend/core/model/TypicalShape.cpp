#include "core/model/TypicalShape.h"

#include "core/model/Parameters.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace shardwise {
namespace {

struct Depth {
    double parameters;
    double layers;
};

// GPT-2 small and the Llama models, with an extrapolated point at either end.
constexpr auto knownDepths = std::to_array<Depth>(
    {{1e6, 2}, {125e6, 12}, {1e9, 16}, {7e9, 32}, {13e9, 40}, {70e9, 80}, {405e9, 126}, {1e14, 256}});

constexpr int headMultiple = 8;
constexpr int usualHeadSize = 128;
constexpr double usualVocabulary = 32'000;

int nearestMultiple(double value, int step)
{
    return step * std::max(1, static_cast<int>(std::lround(value / step)));
}

int typicalLayers(double parameters)
{
    const auto above = std::ranges::lower_bound(knownDepths.begin() + 1, knownDepths.end() - 1, parameters,
                                                {}, &Depth::parameters);
    const Depth& below = *std::prev(above);
    const double along =
        std::log(parameters / below.parameters) / std::log(above->parameters / below.parameters);
    return nearestMultiple(std::lerp(below.layers, above->layers, along), 2);
}

} // namespace

ModelShape typicalShape(double parameters)
{
    const int layers = typicalLayers(parameters);
    const double idealHidden = std::sqrt(parameters / (12 * layers)); // A layer holds about 12 h².
    const int heads = nearestMultiple(idealHidden / usualHeadSize, headMultiple);
    const int headSize = std::min(usualHeadSize, nearestMultiple(idealHidden / heads, 8));
    const int hidden = heads * headSize;
    // The two vocabulary matrices may take a third of a small model, no more.
    const int vocabulary = nearestMultiple(std::min(usualVocabulary, parameters / (6 * hidden)), 64);

    const Attention attention{.heads = heads, .keyValueHeads = headMultiple, .headSize = headSize};
    const auto withMlp = [&](int width) {
        ModelShape shape{
            .hidden = hidden, .mlpWidth = width, .embedding = {.vocabulary = vocabulary, .width = hidden}};
        shape.append({.parts = {attention, Mlp{.width = width}}}, layers);
        return shape;
    };
    // The MLP makes up the rest.
    return withMlp(nearestMultiple((parameters - totalParameters(withMlp(0))) / (3.0 * layers * hidden), 8));
}

} // namespace shardwise
