#pragma once

#include "core/cost/Layout.h"

#include <array>
#include <optional>

namespace shardwise {

enum class Framework { Megatron, DeepSpeed, Torchtitan };

inline constexpr std::array allFrameworks{Framework::Megatron, Framework::DeepSpeed, Framework::Torchtitan};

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
        // Of pins.
        NoPipeline,
        LeftOutPair,
        // Of frameworks.
        InterleavedBatches,
        FewMicroBatches,
        SequencePieces,
        MlpWidth,
        WholeKeyValueHeads,
        ExpertsNeedSequenceParallel,
        NeedsSequenceParallel,
        NoSequenceParallel,
        NoInterleaving,
        NoSelectiveRecompute,
        NoZeroOne,
        ShardedPipeline,
        ShardedBesideTensor,
        UnshardedBesideOthers,
        TensorBesideExperts,
        ContextOverHeads,
        TiedPipeline,
    };

    Kind kind = Kind::TooFewGpus;
    Degrees degrees;
    int number = 0; ///< What is at fault: the GPUs, heads, layers, tokens, experts or sequences.
    int divisor = 0;
    Framework framework = Framework::Megatron;
    std::optional<Layout> nearest; ///< That the framework can run.

    bool operator==(const BadLayout&) const = default;
};

} // namespace fault
} // namespace shardwise
