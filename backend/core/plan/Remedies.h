#pragma once

#include "core/plan/Planner.h"

namespace shardwise {

/// The ways to need less memory, from the one that costs least to the one that costs most.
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
    PlanInputs inputs; ///< Their framework is another if the job's has no such lever.
    int gpus = 0;
};

/// Changes, each of which lets some layout fit.
struct Remedies {
    /// Each lever that is enough by itself, and adapters with one more. Failing those, the fewest that are
    /// enough together.
    std::vector<Remedy> cheapestFirst;
    std::vector<Setting> unpinning;
    bool unpinningAll = false; ///< Where no one pin is enough.
    bool anyFramework = false; ///< With none pinned.
    std::vector<Framework> frameworks;

    /// Null unless it is enough by itself.
    [[nodiscard]] const Remedy* with(Lever lever) const;
};

/// The other frameworks in which some layout of the job fits. None unless the job names one.
[[nodiscard]] std::vector<Framework> otherFrameworksFor(const Frameworks& frameworks, const Model& model,
                                                        const Hardware& hardware, const PlanInputs& inputs,
                                                        const Watcher& watcher = {});

/// For a job in which nothing surely fits.
/// Each is tried with the defaults that the inputs then give: the batch follows the GPUs and the sequence.
[[nodiscard]] Remedies remediesFor(const Frameworks& frameworks, const Plan& plan, const PlanInputs& inputs,
                                   const Watcher& watcher = {});

} // namespace shardwise
