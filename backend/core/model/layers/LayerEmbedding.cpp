#include "core/model/layers/LayerEmbedding.h"

namespace shardwise {

void LayerEmbedding::describe(LayerOperations& layer) const
{
    const Width hidden = uncut(layer.hidden);
    const Width own = uncut(width);
    const Width table = cut(1.0 * vocabulary * width);
    layer.add("lookup").learns(table).lookedUp = table;
    // One matmul covers both the projection of the token's input embedding and the gate.
    layer.project("embedding-gate", hidden, {{own}, {own}});
    layer.stream("gate", 4 * own, 6 * own).keeps(3 * own);
    layer.project("embedding-out", own, {{hidden}});
}

} // namespace shardwise
