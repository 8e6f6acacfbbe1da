#pragma once

#include "io/topics/Topic.h"

namespace shardwise::io {

struct TogetherSettings {
    int dp = 2;
    int tp = 2;
    int pp = 2;
    int microBatches = 2;
    ZeroStage zero = ZeroStage::None;
    bool overlap = false;
    int width = 4;
    int linkSpeed = 8;

    /// A micro-batch is one sample, and a stage has two layers.
    [[nodiscard]] sim::StepSetup setup(int seed) const;
    bool operator==(const TogetherSettings&) const = default;
};

[[nodiscard]] Experiment togetherTopic(const TogetherSettings& settings = {});

} // namespace shardwise::io
