#include "core/plan/Nearest.h"

#include "core/plan/LayoutSpace.h"

#include <limits>

namespace shardwise {
namespace {

/// Keeps the layout that changes the fewest settings, and of those the one to recommend.
class Nearest {
public:
    Nearest(const CostModel& costs, const Layout& origin,
            Seconds slowest = std::numeric_limits<Seconds>::max())
        : m_costs(costs), m_origin(origin), m_slowest(slowest)
    {
    }

    [[nodiscard]] const std::optional<Estimate>& found() const { return m_found; }

    void lookEverywhere(const Watcher& watcher = {})
    {
        look(LayoutSpace(m_costs, {}).isTooLarge() ? Pins().leanest() : Pins(), watcher);
    }

    void lookVarying(Setting one, Setting other)
    {
        Pins pins;
        for (const Setting setting : allSettings) {
            if (setting != one && setting != other && counts(setting, m_origin))
                pins[setting] = valueOf(m_origin.settings(), setting);
        }
        look(pins);
    }

private:
    /// Sequence parallelism comes and goes with TP, and is then no change of its own.
    static bool counts(Setting setting, const Layout& layout)
    {
        return setting != Setting::SequenceParallel || layout.tp() > 1;
    }

    void look(Pins pins, const Watcher& watcher = {})
    {
        pins.framework = m_costs.job().framework;
        const LayoutSpace space(m_costs, pins);
        for (const Layout& family : space.families()) {
            if (watcher && !watcher(0))
                return;
            space.forEachIn(family, [this](const Layout& layout) { consider(layout); });
        }
    }

    void consider(const Layout& layout)
    {
        const auto changes = std::ranges::count_if(allSettings, [&](Setting setting) {
            return counts(setting, m_origin) && counts(setting, layout)
                   && valueOf(layout.settings(), setting) != valueOf(m_origin.settings(), setting);
        });
        if (changes > m_fewest)
            return;
        const Estimate estimate = m_costs.estimate(layout);
        if (!estimate.fits() || estimate.step.total() > m_slowest)
            return;
        if (!m_found || changes < m_fewest
            || guardedStep(m_costs, estimate) < guardedStep(m_costs, *m_found)) {
            m_found = estimate;
            m_fewest = changes;
        }
    }

    const CostModel& m_costs;
    Layout m_origin;
    Seconds m_slowest;
    std::ptrdiff_t m_fewest = std::ssize(allSettings);
    std::optional<Estimate> m_found;
};

} // namespace

std::optional<Estimate> smallChangeThatFits(const CostModel& costs, const Layout& layout)
{
    Nearest nearest(costs, layout);
    for (const Setting one : allSettings) {
        for (const Setting other : allSettings) {
            if (one <= other)
                nearest.lookVarying(one, other);
        }
    }
    return nearest.found();
}

std::optional<Estimate> nearestThatFits(const CostModel& costs, const Layout& layout)
{
    if (const auto close = smallChangeThatFits(costs, layout))
        return close;
    Nearest nearest(costs, layout);
    nearest.lookEverywhere();
    return nearest.found();
}

std::optional<Estimate> nearestAsFast(const CostModel& costs, const Layout& layout, const Watcher& watcher)
{
    constexpr double tolerableSlowdown = 1.15;
    const std::vector<Estimate> best =
        search(costs, {.framework = costs.job().framework}, 1, watcher).fastest;
    if (best.empty())
        return std::nullopt;
    Nearest nearest(costs, layout,
                    tolerableSlowdown
                        * std::max(best.front().step.total(), costs.estimate(layout).step.total()));
    nearest.lookEverywhere(watcher);
    return nearest.found();
}

} // namespace shardwise
