#pragma once

#include "io/topics/Topic.h"

namespace shardwise::io {

struct ZeroSettings {
    ZeroStage zero = ZeroStage::None;
    int gpus = 4;
    int microBatches = 1;
    bool overlap = true;
    int layers = 2;
    int width = 4;
    int linkSpeed = 24;

    /// A micro-batch is one sample.
    [[nodiscard]] sim::StepSetup setup(int seed) const;
    bool operator==(const ZeroSettings&) const = default;
};

[[nodiscard]] Experiment zeroTopic(const ZeroSettings& settings = {});

} // namespace shardwise::io
