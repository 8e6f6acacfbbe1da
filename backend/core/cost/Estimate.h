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
    Bytes headroom =
        0; ///< For what unfused kernels may keep, or for what is lost between the allocator's blocks.
    Bytes laterGradients = 0; ///< Those that do not exist yet at the peak.
    Moment moment = Moment::WholeStep;

    [[nodiscard]] Bytes modelState() const { return state.total() + laterGradients; }

    [[nodiscard]] Bytes allocated() const { return state.total() + activations + logits + buffers; }
    /// What has to fit.
    [[nodiscard]] Bytes need() const { return allocated() + headroom; }
};

/// The mean over the GPUs. Communication counts only where it is exposed: not hidden behind compute.
struct StepTime {
    PassTime passes; ///< All the forward and backward passes.
    Seconds sends = 0;
    Seconds bubble = 0; ///< Filling and draining the pipeline, and waiting for a slower stage.
    Seconds dataParallel = 0;
    Seconds optimizer = 0;
    Seconds offload = 0;      ///< Moving weights and gradients between the GPU and its host.
    Seconds lastBackward = 0; ///< Not a further part: the pass that the gradients can hide behind.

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
};

struct Estimate {
    Layout layout;
    int microBatches = 1; ///< In a step, on each replica.
    StepTime step;
    int fullestStage = 0;
    StageMemory memory; ///< Of that stage.
    Bytes reserved = 0; ///< With the freed blocks that the allocator keeps until it needs the room.
    Bytes host = 0;     ///< What offload keeps in the memory of one node.
    Bytes hostPeak = 0; ///< The same, with the ranks' processes and what loading and saving the model take.
    bool overlapsTensor = false;
    bool shortOfRam = false; ///< It is too large for that alone: the GPUs could hold it.
    FitVerdict verdict = FitVerdict::Fits;

    [[nodiscard]] Seconds time() const { return step.total(); }
    [[nodiscard]] Bytes need() const { return memory.need(); }
    [[nodiscard]] bool fits() const { return verdict != FitVerdict::TooLarge; }
    [[nodiscard]] bool surelyFits() const { return verdict <= FitVerdict::Tight; }
    [[nodiscard]] bool tight() const { return fits() && verdict != FitVerdict::Fits; }
};

} // namespace shardwise
