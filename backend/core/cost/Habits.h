#pragma once

#include "core/cost/Job.h"

namespace shardwise {

/// What a framework does that changes an estimate. Most defaults suit the runs of 2021 to 2023.
struct Habits {
    /// What becomes of the values that norms, rotary and gates keep unless their kernels are fused.
    enum class Unfused {
        Possible,       ///< Room is left for them.
        Never,          ///< Every kernel is fused.
        WithAPlainLoss, ///< They are kept. Whatever fuses the loss fuses these kernels too.
    };

    /// What selective recompute computes again.
    enum class Selective { Scores, AllButScoresAndEverySecondProduct };

    bool tunedMatrices = false;    ///< Transformer Engine's products, at the GPU's tuned share.
    bool currentAttention = false; ///< Today's attention kernels.
    /// Under CP, a layer with a window gets all keys and values, and not only those that it can see.
    bool gathersUnseenKeys = true;
    /// Each of a GPU's experts has products of its own, as in Transformer Engine, and not one for them all.
    bool launchesEachExpert = false;
    Unfused unfused = Unfused::Possible;
    Selective selective = Selective::Scores;
    Loss usualLoss = Loss::Fused;
    Bytes perFusedLogit = 6; ///< A 16-bit logit and its 32-bit copy.

    /// It allocates tensors as it needs them. Its peak is then the largest moment of a step, not their sum.
    bool allocatesAsItGoes = false;
    /// The share of what the passes allocate that is lost between the allocator's blocks.
    double fragmentation = 0;
    /// It uses PyTorch's own DDP, FSDP and AdamW, which have no separate master copy of the weights.
    bool native = false;
    /// AdamW's step makes a temporary of the size of a moment.
    bool stepMakesTemporary = false;
    /// Under FSDP with frozen weights, each layer's input gradient stays until the backward pass ends.
    bool keepsInputGradients = false;
};

[[nodiscard]] const Habits& habitsOf(std::optional<Framework> framework);

[[nodiscard]] inline Loss lossOf(const Job& job)
{
    return job.technique.loss.value_or(habitsOf(job.framework).usualLoss);
}

[[nodiscard]] inline bool runsUnfused(const Job& job)
{
    return habitsOf(job.framework).unfused == Habits::Unfused::WithAPlainLoss && lossOf(job) == Loss::Plain;
}

} // namespace shardwise
