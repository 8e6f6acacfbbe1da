#pragma once

#include "core/cost/BlockTime.h"
#include "core/cost/ModelState.h"
#include "core/search/MemoryFit.h"

namespace shardwise {

/// When in a step the memory peaks. Where a framework allocates everything up front, it is the whole step.
enum class Moment { WholeStep, Loss, Backward, EndOfBackward, OptimizerStep };

/// The peak on one GPU of one pipeline stage.
struct StageMemory {
    ModelState state;
    Bytes activations = 0;
    Bytes logits = 0;
    Bytes buffers = 0;
    Bytes headroom = 0; ///< Reserved for the activations of unfused kernels, or for allocator fragmentation.
    Bytes laterGradients = 0; ///< Gradients not yet allocated at the peak.
    Moment moment = Moment::WholeStep;

    [[nodiscard]] Bytes modelState() const { return state.total() + laterGradients; }

    [[nodiscard]] Bytes allocated() const { return state.total() + activations + logits + buffers; }
    /// The total that must fit in the GPU's capacity.
    [[nodiscard]] Bytes need() const { return allocated() + headroom; }

    void correct(const Correction& correction)
    {
        for (Bytes* part : {&activations, &logits, &buffers, &headroom})
            *part *= correction.working;
        buffers += correction.extra;
    }
};

/// The mean over the GPUs. Communication counts only where it is exposed: not hidden behind compute.
struct StepTime {
    PassTime passes; ///< All the forward and backward passes.
    Seconds sends = 0;
    Seconds bubble = 0; ///< Filling and draining the pipeline, and waiting for a slower stage.
    Seconds dataParallel = 0;
    Seconds optimizer = 0;
    Seconds offload = 0;      ///< Moving weights and gradients between the GPU and its host.
    Seconds lastBackward = 0; ///< Not part of the total: the backward pass that hides the gradient sync.

    [[nodiscard]] Seconds total() const
    {
        return passes.total() + pipeline() + dataParallel + optimizer + offload;
    }
    [[nodiscard]] Seconds pipeline() const { return sends + bubble; }
    /// Exposed traffic between GPUs, and the bubble.
    [[nodiscard]] Seconds overhead() const
    {
        return passes.tensorParallel + passes.contextParallel + passes.expertParallel + pipeline()
               + dataParallel;
    }
    [[nodiscard]] double overheadShare() const { return overhead() / total(); }

    void scale(double factor)
    {
        passes.add(PassTime(passes), factor - 1);
        for (Seconds* part : {&sends, &bubble, &dataParallel, &optimizer, &offload, &lastBackward})
            *part *= factor;
    }
};

struct Estimate {
    Layout layout;
    int microBatches = 1; ///< Per step and replica.
    StepTime step;
    int fullestStage = 0;
    StageMemory memory; ///< On the fullest stage.
    Bytes reserved = 0; ///< Allocated memory plus the allocator's cached blocks.
    Bytes host = 0;     ///< Offloaded state in the RAM of one node.
    Bytes hostPeak = 0; ///< `host` plus the ranks' processes and the RAM to load and save the model.
    bool overlapsTensor = false;
    bool shortOfRam = false; ///< The layout fits the GPUs but not the host RAM.
    FitVerdict verdict = FitVerdict::Fits;

    [[nodiscard]] Seconds time() const { return step.total(); }
    [[nodiscard]] Bytes need() const { return memory.need(); }
    [[nodiscard]] bool fits() const { return verdict != FitVerdict::TooLarge; }
    [[nodiscard]] bool surelyFits() const { return verdict <= FitVerdict::Tight; }
    [[nodiscard]] bool tight() const { return fits() && verdict != FitVerdict::Fits; }
};

} // namespace shardwise
