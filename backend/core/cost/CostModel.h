#pragma once

#include "core/cost/Stage.h"

#include <vector>

namespace shardwise {

class SharedTerms;

/// The fit of a training layout, with what its estimate takes over.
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
    /// One for each kind.
    [[nodiscard]] std::span<const LayerTotals> layers() const { return m_layers; }
    /// The same job in another framework, or in none.
    [[nodiscard]] CostModel in(std::optional<Framework> framework) const;
    [[nodiscard]] CostModel with(const Job& job) const;
    /// The job as that estimate priced it, with nothing left to a default.
    [[nodiscard]] Job jobOf(const Estimate& estimate) const;

    [[nodiscard]] Execution execution(bool overlapsTensor) const;

    /// The parameters that the optimizer changes: all, or the adapters.
    [[nodiscard]] double trainedParameters() const;

    /// The layout may have no more chunks than `mostChunks`.
    [[nodiscard]] Estimate estimate(const Layout& layout) const;
    /// The same from its fit, which is quicker for many layouts of one family.
    [[nodiscard]] Estimate estimate(const Layout& layout, const LayoutFit& fit, SharedTerms& shared) const;
    /// It takes a fraction of the work of an estimate.
    [[nodiscard]] LayoutFit fitOf(const Layout& layout, SharedTerms& shared) const;
    /// The step takes at least this long.
    [[nodiscard]] static Seconds leastStep(const Layout& layout, bool overlapsTensor, SharedTerms& shared);

    [[nodiscard]] std::vector<Stage> stages(const Layout& layout) const;
    [[nodiscard]] StageContents contentsOf(const Layout& layout, int stage) const;
    /// Worked out on request, because a search holds estimates by the hundred thousand.
    [[nodiscard]] Terms termsOf(const Estimate& estimate) const;

    /// What a framework can allocate on one GPU.
    [[nodiscard]] Bytes capacity() const;
    /// As given, or else the usual share of the GPUs that the job has on a node.
    [[nodiscard]] Bytes nodeRam() const;

    [[nodiscard]] double tokensPerSecond(const Estimate& estimate) const;
    [[nodiscard]] Seconds timeFor(double tokens, const Estimate& estimate) const
    {
        return tokens / tokensPerSecond(estimate);
    }
    /// Model FLOPs utilisation: useful arithmetic as a share of the peak.
    [[nodiscard]] double utilisation(const Estimate& estimate) const;

private:
    class Pricing;

    [[nodiscard]] LayoutFit fitOf(const Layout& layout, bool overlapsTensor, SharedTerms& shared) const;
    [[nodiscard]] FitVerdict verdictOf(Bytes need) const;

    Model m_model;
    Hardware m_hardware;
    Execution m_job;
    std::vector<LayerTotals> m_layers;
    /// For each layer and the end: how many earlier layers are of each kind.
    std::vector<std::array<int, mostLayerKinds>> m_kindsBefore;
};

/// A chunk for each layer, one for the embedding and one for the loss.
[[nodiscard]] inline int mostChunks(const ModelShape& shape)
{
    return shape.layers() + 2;
}

/// 4,096 tokens, or fewer for a model that has not learned so many positions.
[[nodiscard]] int usualSequenceLength(const ModelShape& shape);

/// About 4 million tokens a step, raised until every replica has a full pipeline and an equal share.
/// Its gradients are 16-bit, as the rules assume.
[[nodiscard]] Job typicalJob(const ModelShape& shape, const Layout& layout);

/// Forward and backward: 6 for each multiplied parameter, or 4 if it is frozen, plus the attention scores.
[[nodiscard]] double flopsPerToken(const Model& model, const Job& job);

/// The share of its beats for which an even pipeline fills and drains.
[[nodiscard]] constexpr double bubbleShare(int stages, int microBatches)
{
    return (stages - 1.0) / (microBatches + stages - 1);
}

} // namespace shardwise
