#pragma once

#include "core/cost/Framework.h"
#include "core/layout/Layout.h"

#include <optional>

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
        // Of frameworks.
        InterleavedBatches,
        UnevenRounds,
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
        UnshardedBesideOthers,
        OnlyFp32Compute,
        UnshardedFp32Gradients,
        TensorBesidePipeline,
        TensorSplitsExperts,
        ExpertsBesidePipeline,
        ShardedTensor,
        NoContext,
        ContextNeedsFlash,
        TiedPipeline,
        OnlyReplicas,
        OffloadNeedsSharding,
        OverlapNeedsSequenceParallel,
        ShardedQuantised,
        SplitAdapters,
        PipelineNeedsCode,
        ExpertsNeedCode,
        // Of a framework's code for one model.
        NoTensorForModel,
        NoPipelineForModel,
        NoContextForModel,
        NoExpertsForModel,
        // Of a framework and a model or a job, which no other layout cures.
        UnshippedModel,
        UnknownFamily,
        NoSuchLayers, ///< `number` is their `LayerFeature`.
        UnlikeLayers,
        NoFp8,
        OnlyMxFp8,
        NoAdapters,
        NoNarrowOptimizer,
        OffloadedNarrowOptimizer,
        ShardedNarrowOptimizer,
        QuantisedExperts,
        NoBf16,
        NarrowWithoutBf16,
        NotInTransformers,
        NoFlashForModel,
        NoLossForModel,
        NoOptimizerOffload,
        NoWeightOffload,
        NoChunkedLoss,
        NoOverlap,
    };

    Kind kind = Kind::TooFewGpus;
    LayoutSettings settings;
    int number = 0; ///< What is at fault: the GPUs, heads, layers, tokens, experts or sequences.
    int divisor = 0;
    int leastMicroBatches = 1; ///< That a batch has to give each replica.
    Framework framework = Framework::Megatron;

    [[nodiscard]] bool holdsForEveryLayout() const { return kind >= Kind::UnshippedModel; }

    bool operator==(const BadLayout&) const = default;
};

} // namespace fault
} // namespace shardwise
