#pragma once

#include "core/simulate/ExpertsRun.h"
#include "io/topics/Topic.h"

namespace shardwise::io {

struct ExpertsSettings {
    sim::Routing routing = sim::Routing::Skewed;
    int gpus = 4;
    int experts = 4;
    int topK = 1;
    int tokens = 8;

    [[nodiscard]] sim::ExpertsSetup setup(int seed) const
    {
        return {.gpus = gpus,
                .size = {.tokens = tokens, .experts = experts, .topK = topK},
                .routing = routing,
                .seed = seed};
    }
    bool operator==(const ExpertsSettings&) const = default;
};

[[nodiscard]] Experiment expertsTopic(const ExpertsSettings& settings = {});

} // namespace shardwise::io
