#pragma once

#include "core/simulate/RingAttention.h"
#include "io/topics/Topic.h"

namespace shardwise::io {

struct ContextSettings {
    sim::TokenOrder order = sim::TokenOrder::Contiguous;
    int gpus = 4;
    int tokens = 8;

    [[nodiscard]] sim::RingAttentionSetup setup(int seed) const { return {gpus, tokens, order, seed}; }
    bool operator==(const ContextSettings&) const = default;
};

[[nodiscard]] Experiment contextTopic(const ContextSettings& settings = {});

} // namespace shardwise::io
