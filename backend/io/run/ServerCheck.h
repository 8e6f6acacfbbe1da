#pragma once

#include "core/serve/ServingPlan.h"
#include "io/run/RunText.h"

namespace shardwise::io {

struct PricedServer {
    ServingModel served;
    ServingEstimate estimate;
};

/// A change after which the server starts.
struct ServerFix {
    QString title;
    QList<RunEdit> edits;
    PricedServer after;

    /// Empty unless the model's answers change.
    [[nodiscard]] QString caution() const;
    /// What the cache then holds, and the caution.
    [[nodiscard]] QString outcome() const;
};

/// The result of checking a user's vLLM server.
struct ServerCheck {
    Reading run;
    Told told;
    QStringList missing;
    std::optional<ServingFault> fault;
    std::optional<PricedServer> priced; ///< If the log gives the size of the cache, the estimate has that.
    QList<ServerFix> fixes;

    /// Why it did not start, by its log. It is all empty if the log has no error.
    [[nodiscard]] Diagnosis diagnosis() const;
};

[[nodiscard]] Read<ServerCheck> checkServer(const RunFiles& files, Told told);

} // namespace shardwise::io
