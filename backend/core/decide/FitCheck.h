#pragma once

#include "core/cost/CostModel.h"
#include "core/plan/LayoutFault.h"

namespace shardwise {

/// The cost model's check of a rule-of-thumb layout. Unlike the rule, it counts activations.
struct FitCheck {
    Job job;
    /// Without recompute if that fits, otherwise with full recompute.
    Estimate estimate;
    Estimate withoutRecompute;
    Bytes capacity = 0;
    std::optional<fault::BadLayout> fault; ///< What the rule overlooked, such as the KV heads.

    [[nodiscard]] bool runs() const { return !fault && estimate.fits(); }
    /// The layout to run. It has no recompute if recompute would not make it run.
    [[nodiscard]] const Layout& toRun() const { return (runs() ? estimate : withoutRecompute).layout; }
    [[nodiscard]] double tokensPerSecond() const { return job.tokens() / estimate.step.total(); }
};

/// Checks `pick` with `typicalJob`.
[[nodiscard]] FitCheck checkFit(const Model& model, const Hardware& hardware, const Layout& pick);

} // namespace shardwise
