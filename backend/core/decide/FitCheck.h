#pragma once

#include "core/cost/CostModel.h"
#include "core/plan/LayoutFault.h"

namespace shardwise {

/// A layout that a rule of thumb picked, put to the cost model, which counts its activations too.
struct FitCheck {
    Job job;
    /// With the least recompute that makes it fit. If none does, with full recompute.
    Estimate estimate;
    Estimate withoutRecompute;
    Bytes capacity = 0;
    std::optional<fault::BadLayout> fault; ///< What the rule overlooked, such as the KV heads.

    [[nodiscard]] bool runs() const { return !fault && estimate.fits(); }
    /// With no recompute that would be in vain.
    [[nodiscard]] const Layout& toRun() const { return (runs() ? estimate : withoutRecompute).layout; }
    [[nodiscard]] double tokensPerSecond() const { return job.tokens() / estimate.step.total(); }
};

/// For the typical job.
[[nodiscard]] FitCheck checkFit(const Model& model, const Hardware& hardware, const Layout& pick);

} // namespace shardwise
