#include "core/model/Anatomy.h"

#include <utility>

namespace shardwise {

void Anatomy::project(const Width& inputs, std::initializer_list<Matrix> sideBySide, bool bias)
{
    Width outputs;
    for (const Matrix& matrix : sideBySide) {
        outputs += matrix.outputs;
        if (matrix.outputs.total() > 0)
            sidesByRole.at(std::to_underlying(matrix.role)) += inputs + matrix.outputs;
    }
    const Width weights = inputs.whole > 0 ? inputs.whole * outputs : outputs.whole * inputs;
    products.push_back({.inputs = inputs, .outputs = outputs});
    matrices += weights;
    parameters += bias ? weights + outputs : weights;
}

void Anatomy::projectBack(const Width& inputs, MatrixRole role, bool bias)
{
    project(inputs, {{uncut(hidden), role}}, bias);
    ++reductions;
}

void Anatomy::stream(const Width& forward, const Width& backward)
{
    ++streams;
    streamedForward += forward;
    streamedBackward += backward;
}

} // namespace shardwise
