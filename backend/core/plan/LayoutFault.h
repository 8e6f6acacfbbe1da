#pragma once

#include "core/layout/Layout.h"

#include <functional>
#include <string>

namespace shardwise::fault {

/// Why a layout cannot run: at all, or in one framework.
struct BadLayout {
    enum class Kind {
        TooFewGpus,
        GpusLeftOver,
        Heads,
        KeyValueHeads,
        Layers,
        Sequence,
        NoExperts,
        Experts,
        ExpertGpus,
        Batch,
        NoFp8OnGpu,
        QuantisedFp8,
        // Faults in the pinned settings.
        NoPipeline,
        LeftOutPair,
        TooManyLayouts,
        // A framework's objections. No other layout can fix `JobInFramework`.
        LayoutInFramework,
        JobInFramework,
    };

    Kind kind = Kind::TooFewGpus;
    LayoutSettings settings;
    int number = 0; ///< What is at fault: the GPUs, heads, layers, tokens, experts or sequences.
    int divisor = 0;
    int leastMicroBatches = 1; ///< The micro-batches that each replica needs.
    /// Formats the framework's reason on demand, in the current language.
    std::function<std::string()> objection;

    [[nodiscard]] bool holdsForEveryLayout() const { return kind == Kind::JobInFramework; }
};

} // namespace shardwise::fault
