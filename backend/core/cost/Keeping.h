#pragma once

#include "core/cost/Job.h"
#include "core/cost/ModelState.h"

namespace shardwise {

/// What a GPU keeps besides activations: as the ZeRO stage says, or as the job's framework departs from that.
struct Keeping {
    ModelState whole;                    ///< Bytes a parameter that every replica holds.
    ModelState shared;                   ///< Bytes a parameter that the replicas share out.
    ZeroStage traffic = ZeroStage::None; ///< The stage whose collectives the replicas run.
    Bytes perLogit = 0;
    Bytes workspace = 0;
};

[[nodiscard]] Keeping keepingOf(const Job& job, const Layout& layout);

} // namespace shardwise
