#pragma once

#include "core/cluster/Hardware.h"
#include "core/cost/Execution.h"
#include "core/layout/Layout.h"
#include "core/model/Model.h"

namespace shardwise {

struct StatePlacement;

/// A set of measured runs that the cost model was checked against.
enum class RunSet { Older, MegatronDense, MegatronExperts, Transformers, Torchtitan };

/// What a framework does that changes an estimate. Most defaults suit the runs of 2021 to 2023.
struct FrameworkProfile {
    /// How to count the extra activations that unfused norm, rotary and gate kernels save.
    enum class Unfused {
        Possible,       ///< Counted as headroom.
        Never,          ///< Every kernel is fused.
        UnlessCompiled, ///< Counted unless compiled. Compiling also fuses the loss.
        UnlessLiger,    ///< Counted unless Liger Kernel is used, as it is with any loss but the plain one.
    };

    /// What selective recompute computes again.
    enum class Selective { Scores, AllButScoresAndEverySecondProduct };

    /// How EP's tokens cross the network: once for each expert that they visit, or once for each node.
    enum class Dispatch { ByExpert, ByNode, ByNodeWithDeepEp };

    bool tunedMatrices = false;    ///< Matmuls use Transformer Engine, at `GpuType::tunedShare`.
    bool currentAttention = false; ///< Attention runs at `GpuType::currentAttentionShare`.

    /// Each local expert launches its own matmuls, as in Transformer Engine, instead of one grouped matmul.
    bool launchesEachExpert = false;
    bool splitsVocabulary = true; ///< TP cuts the embedding, the head and the logits.
    /// The buffers of TP overlap, in multiples of a micro-batch's hidden states. 0 if there is no overlap.
    int overlapBuffers = 0;
    Unfused unfused = Unfused::Possible;
    Selective selective = Selective::Scores;
    Loss usualLoss = Loss::Fused; ///< Its loss with the least memory.
    GradientPrecision usualGradients = GradientPrecision::Fp32;
    Bytes perFusedLogit = 6; ///< A 16-bit logit and its 32-bit copy.

    /// Tensors are allocated on demand, so the peak is the maximum over the moments of a step, not their sum.
    bool allocatesAsItGoes = false;
    /// It uses PyTorch's own DDP, FSDP and AdamW, which have no separate master copy of the weights.
    bool native = false;
    /// Without sharding, it all-reduces the gradients after every micro-batch.
    bool reducesEachMicroBatch = false;
    /// Its log gives the reserved memory, and not the allocated.
    bool reportsReserved = false;
    /// It trains a Hugging Face Transformers model with TRL.
    bool runsOnTrl = false;
    Dispatch dispatch = Dispatch::ByExpert;

    // Each of these may be null.
    /// For `UnlessLiger`: whether Liger Kernel has kernels for the model on this GPU.
    bool (*hasLigerKernels)(const Model&, const GpuType&) = nullptr;
    /// Whether it runs the model's windows as masks over all the scores, which saves no time.
    bool (*masksWindows)(const Model&) = nullptr;
    /// Adjusts the state placement where the framework departs from plain ZeRO.
    void (*adjustPlacement)(StatePlacement&, const Layout&) = nullptr;
    /// How many whole copies of the model a node holds while it loads or saves.
    double (*copiesToLoad)(const Job&, const Layout&, int ranksOnNode) = nullptr;

    // The measured runs that back its estimates for dense models, for experts and for adapters.
    std::optional<RunSet> denseRuns;
    std::optional<RunSet> expertRuns;
    std::optional<RunSet> adapterRuns;
};

[[nodiscard]] const FrameworkProfile& profileOf(std::optional<Framework> framework);

[[nodiscard]] Loss lossOf(const Job& job);
[[nodiscard]] GradientPrecision gradientsOf(const Job& job);

/// Resolves the kernels that the job's framework uses for this model. TP overlap is left off.
[[nodiscard]] Execution executionOf(const Model& model, const GpuType& gpu, const Job& job);

/// Whether the framework can overlap this layout's TP traffic, if it is left to choose.
[[nodiscard]] bool mayOverlapTensor(const Job& job, const Hardware& hardware, const Layout& layout);

/// Whether a token crosses the network once for each node that it visits, and not once for each expert.
[[nodiscard]] bool dispatchesByNode(const Job& job, const Hardware& hardware, const Layout& layout);

[[nodiscard]] inline int vocabularyShards(const Job& job, const Layout& layout)
{
    return profileOf(job.framework).splitsVocabulary ? layout.tp() : 1;
}

} // namespace shardwise
