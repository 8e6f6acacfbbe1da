#include "core/model/layers/Mamba.h"

namespace shardwise {

void Mamba::describe(LayerOperations& layer) const
{
    const Width inner = cut(1.0 * heads * headSize);
    const Width mixed = inner + Width{.grouped = 2.0 * groups * stateSize};
    layer.groups = groups;
    layer.project("in", uncut(layer.hidden), {{inner + mixed + cut(heads)}}, inputBias);
    layer.convolve(mixed, kernel, kernelBias);
    // The state is written and read. Each head learns a step, a decay and a skip.
    layer.scan(mixed, inner, 2.0 * stateSize * inner).learns(cut(3.0 * heads) + (norm ? inner : Width()));
    layer.projectBack("out", inner, MatrixRole::Other, outputBias);
}

} // namespace shardwise
