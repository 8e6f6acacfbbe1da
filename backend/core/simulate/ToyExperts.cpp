#include "core/simulate/ToyExperts.h"

#include "core/Units.h"
#include "core/simulate/Arithmetic.h"

#include <algorithm>
#include <numeric>

namespace shardwise::sim {
namespace {

/// Draws tokens with distinct directions, since a linear router cannot separate parallel ones.
Grid drawTokens(int count, SeededRandom& random)
{
    std::vector<Numbers> tokens;
    while (std::ssize(tokens) < count) {
        const Numbers token = drawGrid(1, tokenWidth, -2, 2, random).values;
        if (std::accumulate(token.begin(), token.end(), 0, std::gcd<int, int>) == 1
            && std::ranges::find(tokens, token) == tokens.end())
            tokens.push_back(token);
    }
    return transposed(Grid::ofColumns(tokens));
}

Numbers wantedLoads(ExpertsSize size, Routing routing, int favourite)
{
    const int visits = size.tokens * size.topK;
    const int share = divideRoundingUp(visits, size.experts);
    // With two experts, twice the share would leave the other one nothing.
    const int most = routing == Routing::Even
                         ? share
                         : std::min({2 * share, size.tokens, std::max(share, visits - size.experts + 1)});
    Numbers loads(size.experts, most);
    for (int other = 1; other < size.experts; ++other)
        loads[(favourite + other) % size.experts] =
            pieceOf(visits - most, other - 1, size.experts - 1).size();
    return loads;
}

int distanceFrom(Numbers loads, const Grid& tokens, const Grid& router, int topK)
{
    const Grid scores = dotProducts(tokens, router);
    for (int token = 0; token < tokens.rows; ++token) {
        for (const int expert : topOf(scores.row(token), topK))
            --loads[expert];
    }
    return std::inner_product(loads.begin(), loads.end(), loads.begin(), 0);
}

} // namespace

Numbers topOf(const Numbers& scores, int count)
{
    Numbers experts(scores.size());
    std::iota(experts.begin(), experts.end(), 0);
    std::ranges::sort(experts, {}, [&](int expert) { return std::pair(-scores[expert], expert); });
    experts.resize(count);
    return experts;
}

ToyExperts drawExperts(ExpertsSize size, Routing routing, int seed)
{
    SeededRandom random(seed);
    ToyExperts layer{.tokens = drawTokens(size.tokens, random),
                     .router = drawGrid(size.experts, tokenWidth, -2, 2, random)};
    for (int expert = 0; expert < size.experts; ++expert)
        layer.experts.push_back(drawGrid(tokenWidth, tokenWidth, -1, 2, random));

    const Numbers wanted = wantedLoads(size, routing, random.below(size.experts));
    int distance = distanceFrom(wanted, layer.tokens, layer.router, size.topK);
    for (int attempt = 0; attempt < 1000 && distance > 0; ++attempt) {
        Grid other = layer.router;
        for (int change = attempt % 2; change < 2; ++change) {
            const int expert = random.below(size.experts);
            setRow(other, expert, drawGrid(1, tokenWidth, -2, 2, random).values);
        }
        if (const int closer = distanceFrom(wanted, layer.tokens, other, size.topK); closer <= distance) {
            layer.router = std::move(other);
            distance = closer;
        }
    }
    return layer;
}

Grid outputOnOneGpu(const ToyExperts& layer, int topK)
{
    const Grid scores = dotProducts(layer.tokens, layer.router);
    Grid output = zeros(layer.tokens.rows, tokenWidth);
    for (int token = 0; token < output.rows; ++token) {
        Grid chosen = zeros(tokenWidth, tokenWidth);
        for (const int expert : topOf(scores.row(token), topK))
            chosen = std::move(chosen) + layer.experts[expert];
        setRow(output, token, dotProducts(layer.tokens, chosen).row(token));
    }
    return output;
}

} // namespace shardwise::sim
