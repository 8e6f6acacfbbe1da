#pragma once

#include "core/cost/CostModel.h"
#include "core/cost/FrameworkSpec.h"
#include "core/plan/Pins.h"

#include <functional>

namespace shardwise {

/// Some tens of seconds of searching.
inline constexpr double mostLayouts = 50e6;

/// Every valid layout of a job that keeps to the pins, in families of near-twins: those that split the GPUs
/// the same way, and differ in micro-batch, interleaving, ZeRO, recompute or sequence parallelism.
class LayoutSpace {
public:
    LayoutSpace(const CostModel& costs, const Pins& pins);

    /// A layout of each family. Only what `Pins::aroundTwinsOf` pins counts.
    [[nodiscard]] const std::vector<Layout>& families() const { return m_families; }

    /// How many layouts it may have, before a framework's objections.
    [[nodiscard]] double size() const { return m_size; }
    /// Whether that is more than `mostLayouts`. Then it has no families.
    [[nodiscard]] bool isTooLarge() const { return m_size > mostLayouts; }

    /// The micro-batch varies slowest, and ascends.
    void forEachIn(const Layout& family, const std::function<void(const Layout&)>& visit) const;

private:
    [[nodiscard]] bool frameworkRefuses(RuleQuery::Scope scope, const Layout& layout = {}) const;
    void addFamilies(int pp);
    void addFamily(const Layout& family);
    [[nodiscard]] std::vector<int> microBatchesFor(const Layout& family) const;
    /// The pinned value if it divides `number`, or else all that do.
    [[nodiscard]] std::vector<int> divisorsFor(Setting setting, int number) const;
    [[nodiscard]] std::vector<int> virtualStagesFor(const Layout& family) const;
    /// Each mix of ZeRO, recompute and sequence parallelism.
    [[nodiscard]] std::vector<LayoutSettings> variantsOf(const Layout& family) const;

    const CostModel& m_costs;
    Pins m_pins;
    FrameworkSpec::Space m_space;
    std::vector<int> m_microBatches; ///< All that divide the global batch.
    std::vector<Layout> m_families;
    double m_size = 0;
};

} // namespace shardwise
