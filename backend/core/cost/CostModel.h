#pragma once

#include "core/cost/Stage.h"

#include <vector>

namespace shardwise {

class SharedTerms;

/// The memory check of a training layout, plus the results that `estimate` reuses.
struct LayoutFit : MemoryFit {
    Bytes host = 0;
    int fullestStage = 0;
    bool overlapsTensor = false;
};

/// Prices layouts of one job on one cluster. docs/cost-model.md has the formulas.
class CostModel {
public:
    CostModel(Model model, Hardware hardware, Job job);

    [[nodiscard]] const Model& model() const { return m_model; }
    [[nodiscard]] const Hardware& hardware() const { return m_hardware; }
    [[nodiscard]] const Job& job() const { return m_job; }
    /// One entry per kind of layer.
    [[nodiscard]] std::span<const LayerTotals> layers() const { return m_layers; }
    /// The same job in another framework, or in none.
    [[nodiscard]] CostModel in(std::optional<Framework> framework) const;
    [[nodiscard]] CostModel with(const Job& job) const;
    /// Without the correction from a measured run.
    [[nodiscard]] CostModel uncorrected() const;
    /// As if every example filled its sequence.
    [[nodiscard]] CostModel atFullLength() const;
    /// The job with every default replaced by the value that `estimate` used.
    [[nodiscard]] Job jobOf(const Estimate& estimate) const;

    [[nodiscard]] Execution execution(bool overlapsTensor) const;

    /// The parameters that the optimizer changes: all, or the adapters.
    [[nodiscard]] double trainedParameters() const;

    /// The layout may have no more chunks than `mostChunks`.
    [[nodiscard]] Estimate estimate(const Layout& layout) const;
    /// Reuses a memory check and cached terms, which is faster for many layouts of one family.
    [[nodiscard]] Estimate estimate(const Layout& layout, const LayoutFit& fit, SharedTerms& shared) const;
    /// Checks only the memory, which is much cheaper than a full estimate.
    [[nodiscard]] LayoutFit fitOf(const Layout& layout, SharedTerms& shared) const;
    /// A lower bound on the step time.
    [[nodiscard]] Seconds leastStep(const Layout& layout, bool overlapsTensor, SharedTerms& shared) const;

    [[nodiscard]] std::vector<Stage> stages(const Layout& layout) const;
    [[nodiscard]] StageContents contentsOf(const Layout& layout, int stage) const;
    /// For an uncorrected estimate. Computed on demand to keep `Estimate` small: a search holds hundreds of
    /// thousands.
    [[nodiscard]] Terms termsOf(const Estimate& estimate) const;

    /// What a framework can allocate on one GPU.
    [[nodiscard]] Bytes capacity() const;
    /// The job's RAM per node. Defaults to the usual RAM per GPU times the job's GPUs on a node.
    [[nodiscard]] Bytes nodeRam() const;

    [[nodiscard]] double tokensPerSecond(const Estimate& estimate) const;
    [[nodiscard]] Seconds timeFor(double tokens, const Estimate& estimate) const
    {
        return tokens / tokensPerSecond(estimate);
    }
    /// The textbook's estimate, which needs no layout: the run's FLOPs / (utilisation × the GPUs' peak rate).
    [[nodiscard]] Seconds timeAtUtilisation(double tokens, double utilisation) const;
    /// Model FLOPs utilisation: useful arithmetic as a share of the peak.
    [[nodiscard]] double utilisation(const Estimate& estimate) const;

private:
    class Pricing;

    [[nodiscard]] LayoutFit fitOf(const Layout& layout, bool overlapsTensor, SharedTerms& shared) const;
    [[nodiscard]] FitVerdict verdictOf(Bytes need) const;
    [[nodiscard]] double timeFactor() const { return m_job.correction ? m_job.correction->time : 1; }

    Model m_model;
    Hardware m_hardware;
    Execution m_job;
    std::vector<LayerTotals> m_layers;
    /// Prefix sums: entry i counts the layers of each kind before layer i. The last entry has the totals.
    std::vector<std::array<int, mostLayerKinds>> m_kindsBefore;
};

/// A chunk for each layer, one for the embedding and one for the loss.
[[nodiscard]] inline int mostChunks(const ModelShape& shape)
{
    return shape.layers() + 2;
}

/// 4,096 tokens, or fewer if the model's learned position table is shorter.
[[nodiscard]] int usualSequenceLength(const ModelShape& shape);

/// About 4 million tokens a step, rounded up so that all replicas get equal batches that fill the pipeline.
/// Gradients are BF16, as the rules of thumb assume.
[[nodiscard]] Job typicalJob(const ModelShape& shape, const Layout& layout);

/// The arithmetic of one token, forward and backward.
struct TokenFlops {
    double perParameter = 6; ///< 4 if the weights are frozen, and 2 more for DPO's reference.
    double multiplied = 0;   ///< The parameters that a token is multiplied by.
    double mixing = 0;       ///< The FLOPs of attention's scores, and of recurrences.

    [[nodiscard]] double total() const { return (perParameter * multiplied) + mixing; }
};

[[nodiscard]] TokenFlops tokenFlopsOf(const Model& model, const Job& job);
[[nodiscard]] inline double flopsPerToken(const Model& model, const Job& job)
{
    return tokenFlopsOf(model, job).total();
}

/// The fraction of time that a balanced pipeline spends filling and draining.
[[nodiscard]] constexpr double bubbleShare(int stages, int microBatches)
{
    return (stages - 1.0) / (microBatches + stages - 1);
}

} // namespace shardwise
