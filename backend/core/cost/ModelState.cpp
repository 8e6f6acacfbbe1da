#include "core/cost/ModelState.h"

namespace shardwise {

ModelState modelStatePerGpu(double parameters, int gpus, LayoutSettings settings)
{
    const DividedState each = divide(statePerParameter, settings.zero);
    const auto held = [&](Bytes ModelState::* part) {
        return (each.whole.*part * parameters / (settings.tp * settings.pp))
               + (each.shared.*part * parameters / gpus);
    };
    return {.weights = held(&ModelState::weights),
            .gradients = held(&ModelState::gradients),
            .optimizer = held(&ModelState::optimizer)};
}

} // namespace shardwise
