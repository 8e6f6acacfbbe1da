#include "core/model/layers/Convolution.h"

namespace shardwise {

void Convolution::describe(LayerOperations& layer) const
{
    const Width channels = cut(layer.hidden);
    layer.project("in", uncut(layer.hidden), {{3 * channels}}, bias);
    layer.stream("input-gate", 3 * channels, 5 * channels).keeps(2 * channels);
    layer.convolve(channels, kernel, bias);
    layer.stream("output-gate", 3 * channels, 5 * channels).keeps(2 * channels);
    layer.projectBack("out", channels, MatrixRole::Other, bias);
}

} // namespace shardwise
