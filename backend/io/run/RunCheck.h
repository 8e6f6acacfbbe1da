#pragma once

#include "io/run/RunFixes.h"

namespace shardwise::io {

enum class FailureCause { TooLarge, Fragmentation, OtherProcess };

/// Other processes, or else unallocated memory, are to blame if they hold both the request and a tenth of
/// the GPU.
[[nodiscard]] FailureCause causeOf(const OutOfMemory& failure);

/// The result of checking a user's run.
struct RunCheck {
    Reading run;
    Told told; ///< With the model and the GPU that the files name, unless the user gave others.
    QStringList missing;
    std::optional<PricedRun> priced; ///< Empty while something is missing.
    QList<RunFix> fixes;

    /// The tokens whose logits take just what the failed allocation asked for, and the bytes of each number.
    [[nodiscard]] std::optional<std::pair<double, int>> failedLogits() const;
    /// Whether it failed on logits that these settings never hold, and has room by the estimate.
    [[nodiscard]] bool logIsOutdated() const;
    /// Whether its tool pads examples whose typical length nobody has told.
    [[nodiscard]] bool mayHaveShortExamples() const;
    /// What the log or the user says of the run, as far as it can correct an estimate.
    [[nodiscard]] Measurement measurement() const;
    /// From the log or from the user.
    [[nodiscard]] std::optional<Seconds> measuredStep() const;
};

[[nodiscard]] Read<RunCheck> checkRun(const RunFiles& files, Told told);

} // namespace shardwise::io
