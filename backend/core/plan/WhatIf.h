#pragma once

#include "core/plan/Search.h"

/// Searches of jobs and clusters that are a little different.
namespace shardwise {

/// Changes, each of which alone lets some layout fit.
struct Remedies {
    std::optional<int> gpus;
    std::optional<int> sequenceLength;
    std::vector<Setting> unpinning;
    bool unpinningAll = false; ///< Where no one pin is enough.
    bool anyFramework = false; ///< With none pinned.
    std::vector<Framework> frameworks;
};

/// Each is tried with the defaults that the inputs then give: the batch follows the GPUs and the sequence.
[[nodiscard]] Remedies remediesFor(const Model& model, const Hardware& hardware, const PlanInputs& inputs,
                                   const Watcher& watcher = {});

struct ScalingPoint {
    int gpus = 0;
    std::optional<Estimate> best;
    double tokensPerSecond = 0;
};

/// The same job on an eighth of the GPUs, and on each doubling up to four times as many.
[[nodiscard]] std::vector<ScalingPoint> scaleOut(const CostModel& costs, const Pins& pins,
                                                 const Watcher& watcher = {});

} // namespace shardwise
