#pragma once

#include "io/topics/Topic.h"

namespace shardwise::io {

struct PipelineSettings {
    Schedule::Kind schedule = Schedule::Kind::OneForwardOneBackward;
    int stages = 4;
    int microBatches = 8;
    // These three count from 1, and are 0 for none.
    int rival = 1;    ///< The schedule to compare with.
    int followed = 5; ///< The micro-batch that is highlighted.
    int slowStage = 0;
    bool recompute = false;
    int linkSpeed = 0;

    /// A micro-batch is one sample, and a stage has two layers.
    [[nodiscard]] sim::StepSetup setup(int seed) const;
    [[nodiscard]] std::optional<sim::StepSetup> rivalSetup(int seed) const;
    bool operator==(const PipelineSettings&) const = default;
};

[[nodiscard]] Experiment pipelineTopic(const PipelineSettings& settings = {});

} // namespace shardwise::io
