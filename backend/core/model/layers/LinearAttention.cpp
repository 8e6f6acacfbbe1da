#include "core/model/layers/LinearAttention.h"

namespace shardwise {

void LinearAttention::describe(LayerOperations& layer) const
{
    const Width values = cut(1.0 * valueHeads * valueSize);
    const Width mixed = cut(2.0 * keyHeads * keySize) + values;
    const Width heads = cut(valueHeads);
    // It learns how much each head forgets, and how much it corrects.
    const Width forgotten = gateRank > 0 ? keySize * heads : heads;
    const Width gate = gateRank > 0 ? uncut(gateRank) : values;
    const Width rates = heads + (gateRank > 0 ? uncut(gateRank) : forgotten);
    layer.project(
        "in", uncut(layer.hidden),
        {{mixed, MatrixRole::QueryOrValue}, {gate, MatrixRole::Attention}, {rates, MatrixRole::Attention}});
    if (gateRank > 0) {
        // The rates are kept in 32 bits.
        layer.project("decay-up", uncut(gateRank), {{forgotten, MatrixRole::Attention}}).keeps(2 * forgotten);
        layer.project("gate-up", uncut(gateRank), {{values, MatrixRole::Attention}});
    }
    layer.convolve(mixed, kernel, false);
    // The state is read for the correction, written, and read for the result.
    layer.scan(mixed, values, 3.0 * keySize * values).learns(heads + forgotten + uncut(valueSize));
    layer.projectBack("out", values, MatrixRole::Attention);
}

} // namespace shardwise
