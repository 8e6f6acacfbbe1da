#pragma once

#include "core/plan/Planner.h"

namespace shardwise {

/// The ways to reduce memory, cheapest first.
enum class Lever {
    ChunkedLoss,
    Recompute,
    Lora,
    Qlora,
    OffloadOptimizer,
    OffloadAll,
    MoreRam,
    ShorterSequence,
    MoreGpus
};

/// A changed job in which some layout surely fits.
struct Remedy {
    std::vector<Lever> levers;
    PlanInputs inputs; ///< Names another framework if the job's own lacks the lever.
    int gpus = 0;
};

/// Changes, each of which lets some layout fit.
struct Remedies {
    /// Each lever that suffices alone, and adapters plus one more lever. If there are none, a minimal
    /// combination of levers.
    std::vector<Remedy> cheapestFirst;
    std::vector<Setting> unpinning;
    bool unpinningAll = false; ///< No single unpinning is enough, but removing all pins is.
    bool anyFramework = false; ///< The job fits with no framework pinned.
    std::vector<Framework> frameworks;

    /// The remedy that uses only `lever`, or null.
    [[nodiscard]] const Remedy* with(Lever lever) const;
};

/// The other frameworks in which some layout of the job fits. None unless the job names one.
[[nodiscard]] std::vector<Framework> otherFrameworksFor(const Frameworks& frameworks, const Model& model,
                                                        const Hardware& hardware, const PlanInputs& inputs,
                                                        const Watcher& watcher = {});

/// Finds remedies for a job in which no layout surely fits. Defaults are recomputed for each one, so a
/// default batch changes with the GPU count and the sequence length.
[[nodiscard]] Remedies remediesFor(const Frameworks& frameworks, const Plan& plan, const PlanInputs& inputs,
                                   const Watcher& watcher = {});

} // namespace shardwise
