#pragma once

#include <optional>

namespace shardwise {

/// What ZeRO shards across the replicas. Each stage includes those before it.
enum class ZeroStage { None = 0, Optimizer = 1, Gradients = 2, Weights = 3 };

/// What the backward pass computes again instead of keeping: nothing, the attention scores, or whole layers.
enum class Recompute { None, Selective, Full };

/// The settings of a layout. DP is whatever they leave of the GPUs.
struct LayoutSettings {
    int tp = 1;
    int pp = 1;
    ZeroStage zero = ZeroStage::None;
    int cp = 1;
    int ep = 1;
    int microBatch = 1;    ///< Sequences per micro-batch.
    int virtualStages = 1; ///< Chunks of layers on each stage. More than one interleaves the pipeline.
    Recompute recompute = Recompute::None;
    bool sequenceParallel = true;

    bool operator==(const LayoutSettings&) const = default;
};

/// GPUs that talk to one another: `size` ranks, `stride` apart.
struct Group {
    int size = 1;
    int stride = 1;
};

/// How a job is spread over its GPUs. TP × CP × DP × PP always equals the GPU count.
class Layout {
public:
    /// One GPU.
    Layout() = default;

    /// Nothing if TP × CP × PP or EP × PP does not divide the GPUs, or a setting is not positive.
    /// Turns off what has no meaning: sequence parallelism without TP, and interleaving without PP.
    [[nodiscard]] static std::optional<Layout> create(int gpus, LayoutSettings settings);

    /// A copy with another micro-batch size and interleaving. Both must be positive.
    [[nodiscard]] Layout withSchedule(int microBatch, int virtualStages) const
    {
        Layout layout = *this;
        layout.m_settings.microBatch = microBatch;
        layout.m_settings.virtualStages = pp() > 1 ? virtualStages : 1;
        return layout;
    }

    [[nodiscard]] int gpus() const { return m_dp * gpusPerReplica(); }
    [[nodiscard]] int tp() const { return m_settings.tp; }
    [[nodiscard]] int pp() const { return m_settings.pp; }
    [[nodiscard]] int cp() const { return m_settings.cp; }
    [[nodiscard]] int ep() const { return m_settings.ep; }
    [[nodiscard]] int dp() const { return m_dp; }
    [[nodiscard]] ZeroStage zero() const { return m_settings.zero; }
    [[nodiscard]] int microBatch() const { return m_settings.microBatch; }
    [[nodiscard]] int virtualStages() const { return m_settings.virtualStages; }
    [[nodiscard]] Recompute recompute() const { return m_settings.recompute; }
    [[nodiscard]] bool sequenceParallel() const { return m_settings.sequenceParallel; }
    [[nodiscard]] const LayoutSettings& settings() const { return m_settings; }
    [[nodiscard]] int gpusPerReplica() const { return tp() * cp() * pp(); }
    [[nodiscard]] int gpusPerStage() const { return tp() * cp() * dp(); }
    [[nodiscard]] int chunks() const { return pp() * virtualStages(); }

    /// As in Megatron-LM, TP varies fastest, then CP, DP and PP.
    [[nodiscard]] Group tensorGroup() const { return {.size = tp()}; }
    [[nodiscard]] Group contextGroup() const { return {.size = cp(), .stride = tp()}; }
    [[nodiscard]] Group replicaGroup() const { return {.size = dp(), .stride = tp() * cp()}; }
    [[nodiscard]] Group pipelineGroup() const { return {.size = pp(), .stride = gpusPerStage()}; }
    /// The GPUs that hold the same weights: DP with CP.
    [[nodiscard]] Group dataGroup() const { return {.size = cp() * dp(), .stride = tp()}; }
    /// EP and expert DP form a second grid over a stage's ranks, independent of TP and CP.
    [[nodiscard]] Group expertGroup() const { return {.size = ep()}; }
    [[nodiscard]] Group expertDataGroup() const { return {.size = gpusPerStage() / ep(), .stride = ep()}; }

    /// The first rank of a TP group.
    [[nodiscard]] int firstRank(int replica, int stage) const
    {
        return tp() * cp() * (replica + (dp() * stage));
    }

    bool operator==(const Layout&) const = default;

private:
    Layout(int dp, LayoutSettings settings) : m_dp(dp), m_settings(settings) {}

    int m_dp = 1;
    LayoutSettings m_settings{.sequenceParallel = false};
};

struct LayerSpan {
    int first = 0;
    int count = 0;
};

/// If the layers do not divide evenly, some stages get one fewer: first the last stage, which also has the
/// output head, then the earliest stages, which hold the most activations.
[[nodiscard]] constexpr LayerSpan layersOfStage(int layers, int stages, int stage)
{
    const int each = layers / stages;
    const int firstLong = stages - 1 - (layers % stages);
    const int longBefore = stage > firstLong ? stage - firstLong : 0;
    const bool isLong = stage >= firstLong && stage < stages - 1;
    return {.first = (stage * each) + longBefore, .count = each + (isLong ? 1 : 0)};
}

} // namespace shardwise
