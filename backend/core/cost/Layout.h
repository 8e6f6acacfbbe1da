#pragma once

#include <expected>

namespace shardwise {

/// What the replicas share out between them. Each stage includes those before it.
enum class ZeroStage { None = 0, Optimizer = 1, Gradients = 2, Weights = 3 };

/// The settings of a layout. DP is whatever they leave of the GPUs.
struct Degrees {
    int tp = 1;
    int pp = 1;
    ZeroStage zero = ZeroStage::None;

    bool operator==(const Degrees&) const = default;
};

/// TP × PP does not divide the GPUs, or one of the three is not positive.
struct LayoutError {
    Degrees degrees;
    int gpus = 0;
};

/// How a job is spread over its GPUs. TP × PP × DP always equals the GPU count.
class Layout {
public:
    /// One GPU.
    Layout() = default;

    [[nodiscard]] static std::expected<Layout, LayoutError> create(int gpus, Degrees degrees);

    [[nodiscard]] int gpus() const { return m_gpus; }
    [[nodiscard]] int tp() const { return m_degrees.tp; }
    [[nodiscard]] int pp() const { return m_degrees.pp; }
    [[nodiscard]] int dp() const { return m_gpus / gpusPerReplica(); }
    [[nodiscard]] ZeroStage zero() const { return m_degrees.zero; }
    [[nodiscard]] Degrees degrees() const { return m_degrees; }
    [[nodiscard]] int gpusPerReplica() const { return tp() * pp(); }

    /// The first rank of a TP group. As in Megatron-LM, TP varies fastest, then DP, then PP.
    [[nodiscard]] int firstRank(int replica, int stage) const { return tp() * (replica + (dp() * stage)); }

    bool operator==(const Layout&) const = default;

private:
    Layout(int gpus, Degrees degrees) : m_gpus(gpus), m_degrees(degrees) {}

    int m_gpus = 1;
    Degrees m_degrees;
};

struct LayerSpan {
    int first = 0;
    int count = 0;
};

/// Where the stages do not divide the layers, the first stages take one more.
[[nodiscard]] LayerSpan layersOfStage(int layers, int stages, int stage);

} // namespace shardwise
