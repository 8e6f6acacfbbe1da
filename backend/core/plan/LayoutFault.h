#pragma once

#include "core/layout/Layout.h"

#include <functional>
#include <string>

namespace shardwise {
namespace fault {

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
        // Of pins.
        NoPipeline,
        LeftOutPair,
        TooManyLayouts,
        // Of a framework. No other layout cures the second.
        LayoutInFramework,
        JobInFramework,
    };

    Kind kind = Kind::TooFewGpus;
    LayoutSettings settings;
    int number = 0; ///< What is at fault: the GPUs, heads, layers, tokens, experts or sequences.
    int divisor = 0;
    int leastMicroBatches = 1; ///< That a batch has to give each replica.
    std::function<std::string()>
        objection; ///< Words a framework's reason, in the language that is installed by then.

    [[nodiscard]] bool holdsForEveryLayout() const { return kind == Kind::JobInFramework; }
};

} // namespace fault
} // namespace shardwise
