#pragma once

#include "core/cost/Job.h"
#include "core/model/LayerOperations.h"

namespace shardwise {

/// A job plus the kernel choices that its framework makes for one layout.
struct Execution : Job {
    bool unfused = false;      ///< Norms, rotary and gates run as several kernels each.
    bool masksWindows = false; ///< Attention windows run as masks over all scores, saving no time.
    bool overlapsTensor = false;

    /// The job as time sees it. Memory has to hold the longest micro-batch, but time follows a typical one.
    [[nodiscard]] Execution typicalFor(int microBatch) const
    {
        Execution typical = *this;
        typical.sequenceLength = paddedLength(microBatch);
        return typical;
    }

    /// Padding is attended over, but packed examples do not see one another.
    [[nodiscard]] int attendedLength() const { return technique.packs ? exampleLength() : sequenceLength; }

    [[nodiscard]] bool masks(AttentionPattern pattern) const
    {
        return masksWindows && pattern.isWindow() && pattern.tokens < sequenceLength;
    }
};

} // namespace shardwise
