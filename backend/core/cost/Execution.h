#pragma once

#include "core/cost/Job.h"
#include "core/model/LayerOperations.h"

namespace shardwise {

/// A job as one layout runs it, with what the job leaves to its framework settled.
struct Execution : Job {
    bool unfused = false;      ///< Norms, rotary and gates run as several kernels each.
    bool masksWindows = false; ///< A window is a mask over all the scores, so it saves no time.
    bool overlapsTensor = false;

    [[nodiscard]] bool masks(AttentionPattern pattern) const
    {
        return masksWindows && pattern.isWindow() && pattern.tokens < sequenceLength;
    }
};

} // namespace shardwise
