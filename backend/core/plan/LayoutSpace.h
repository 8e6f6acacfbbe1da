#pragma once

#include "core/cost/CostModel.h"
#include "core/cost/FrameworkSpec.h"
#include "core/plan/Pins.h"

#include <functional>

namespace shardwise {

/// The largest search allowed. It takes some tens of seconds.
inline constexpr double mostLayouts = 50e6;

/// Every valid layout of a job that satisfies the pins, grouped into families. A family's layouts ("twins")
/// share TP, PP, CP and EP, and differ in micro-batch, interleaving, ZeRO, recompute or sequence parallelism.
class LayoutSpace {
public:
    LayoutSpace(const CostModel& costs, const Pins& pins);

    /// One layout per family. Only the settings that `Pins::aroundTwinsOf` pins are meaningful.
    [[nodiscard]] const std::vector<Layout>& families() const { return m_families; }

    /// An upper bound on the number of layouts: the framework may reject some.
    [[nodiscard]] double size() const { return m_size; }
    /// Whether `size()` exceeds `mostLayouts`. If so, `families()` is empty.
    [[nodiscard]] bool isTooLarge() const { return m_size > mostLayouts; }

    /// Visits a family's layouts in ascending order of micro-batch size.
    void forEachIn(const Layout& family, const std::function<void(const Layout&)>& visit) const;

private:
    [[nodiscard]] bool frameworkRefuses(RuleQuery::Scope scope, const Layout& layout = {}) const;
    void addFamilies(int pp);
    void addFamily(const Layout& family);
    [[nodiscard]] std::vector<int> microBatchesFor(const Layout& family) const;
    /// The divisors of `number`. If the setting is pinned, only the pinned value, provided it is a divisor.
    [[nodiscard]] std::vector<int> divisorsFor(Setting setting, int number) const;
    [[nodiscard]] std::vector<int> virtualStagesFor(const Layout& family) const;
    /// Each mix of ZeRO, recompute and sequence parallelism.
    [[nodiscard]] std::vector<LayoutSettings> variantsOf(const Layout& family) const;

    const CostModel& m_costs;
    Pins m_pins;
    FrameworkSpec::Space m_space;
    std::vector<int> m_microBatches; ///< The micro-batch sizes that divide the global batch.
    std::vector<Layout> m_families;
    double m_size = 0;
};

} // namespace shardwise
