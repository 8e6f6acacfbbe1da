#pragma once

#include "core/serve/ServingModel.h"

namespace shardwise::io {

/// From the model's config, or for a preset from what its maker publishes.
[[nodiscard]] Checkpoint checkpointOf(const Model& model);

[[nodiscard]] inline ServingModel servingOf(const Model& model, const Hardware& hardware,
                                            const Workload& workload)
{
    return {model, checkpointOf(model), hardware, workload};
}

} // namespace shardwise::io
