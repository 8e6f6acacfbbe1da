#include "core/cost/ModelState.h"

namespace shardwise {

ModelState modelStatePerGpu(double parameters, int gpus, Degrees degrees)
{
    const auto share = [&](Bytes perParameter, ZeroStage shardedFrom) {
        return perParameter * parameters / (degrees.zero >= shardedFrom ? gpus : degrees.tp * degrees.pp);
    };
    return {.weights = share(statePerParameter.weights, ZeroStage::Weights),
            .gradients = share(statePerParameter.gradients, ZeroStage::Gradients),
            .optimizer = share(statePerParameter.optimizer, ZeroStage::Optimizer)};
}

} // namespace shardwise
