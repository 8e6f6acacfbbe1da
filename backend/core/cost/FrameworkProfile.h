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
    /// What becomes of the values that norms, rotary and gates keep unless their kernels are fused.
    enum class Unfused {
        Possible,       ///< Room is left for them.
        Never,          ///< Every kernel is fused.
        UnlessCompiled, ///< They are kept. Compiling fuses them, and the loss with them.
        UnlessLiger,    ///< They are kept. Liger Kernel fuses them, and is used with all but the plain loss.
    };

    /// What selective recompute computes again.
    enum class Selective { Scores, AllButScoresAndEverySecondProduct };

    /// How EP's tokens cross the network: once for each expert that they visit, or once for each node.
    enum class Dispatch { ByExpert, ByNode, ByNodeWithDeepEp };

    bool tunedMatrices = false;    ///< Transformer Engine's products, at the GPU's tuned share.
    bool currentAttention = false; ///< Today's attention kernels.

    /// Each of a GPU's experts has products of its own, as in Transformer Engine, and not one for them all.
    bool launchesEachExpert = false;
    bool splitsVocabulary = true; ///< TP cuts the embedding, the head and the logits.
    /// What TP overlap sets aside, in hidden vectors of a micro-batch. 0 if the framework has none.
    int overlapBuffers = 0;
    Unfused unfused = Unfused::Possible;
    Selective selective = Selective::Scores;
    Loss usualLoss = Loss::Fused; ///< The leanest that it has.
    GradientPrecision usualGradients = GradientPrecision::Fp32;
    Bytes perFusedLogit = 6; ///< A 16-bit logit and its 32-bit copy.

    /// It allocates tensors as it needs them. Its peak is then the largest moment of a step, not their sum.
    bool allocatesAsItGoes = false;
    /// The share of what the passes allocate that is lost between the allocator's blocks.
    double fragmentation = 0;
    /// It uses PyTorch's own DDP, FSDP and AdamW, which have no separate master copy of the weights.
    bool native = false;
    /// Without sharding, it adds up the replicas' gradients after every micro-batch.
    bool reducesEachMicroBatch = false;
    /// It trains a model of Transformers with TRL.
    bool runsOnTrl = false;
    Dispatch dispatch = Dispatch::ByExpert;

    // Each of these may be null.
    /// For `UnlessLiger`: whether Liger Kernel has kernels for the model on this GPU.
    bool (*hasLigerKernels)(const Model&, const GpuType&) = nullptr;
    /// Whether it runs the model's windows as masks over all the scores, which saves no time.
    bool (*masksWindows)(const Model&) = nullptr;
    /// Changes what the ZeRO stage alone would give.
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

/// With the kernels that the job's framework has for this model, and without TP overlap.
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
