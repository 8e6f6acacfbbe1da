#include "core/plan/Nearest.h"

#include "core/cost/FrameworkProfile.h"
#include "core/plan/LayoutSpace.h"

#include <limits>

namespace shardwise {
namespace {

/// Keeps the fitting layout that changes the fewest settings. The lower `guardedStep` breaks ties.
class Nearest {
public:
    Nearest(const CostModel& costs, const Layout& origin,
            Seconds slowest = std::numeric_limits<Seconds>::max())
        : m_costs(costs), m_origin(origin), m_slowest(slowest)
    {
    }

    [[nodiscard]] const std::optional<Estimate>& found() const { return m_found; }
    [[nodiscard]] std::ptrdiff_t changes() const { return m_fewest; }

    void lookEverywhere(const Watcher& watcher = {})
    {
        look(LayoutSpace(m_costs, {}).isTooLarge() ? Pins().leanest() : Pins(), watcher);
    }

    void lookNearby()
    {
        for (const Setting one : allSettings) {
            for (const Setting other : allSettings) {
                if (one <= other)
                    lookVarying(one, other);
            }
        }
    }

private:
    void lookVarying(Setting one, Setting other)
    {
        Pins pins;
        for (const Setting setting : allSettings) {
            if (setting != one && setting != other && counts(setting, m_origin))
                pins[setting] = valueOf(m_origin.settings(), setting);
        }
        look(pins);
    }

    /// Without TP, sequence parallelism is always off, so it does not count as a change.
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
        if (!estimate.surelyFits() || estimate.step.total() > m_slowest)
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

/// The job, plus a copy with the framework's lowest-memory loss if that needs less.
std::vector<CostModel> withLeanerLoss(const CostModel& costs)
{
    Job leaner = costs.job();
    leaner.technique.loss = leaner.framework ? profileOf(leaner.framework).usualLoss : Loss::Chunked;
    if (lossOf(leaner) <= lossOf(costs.job()))
        return {costs};
    return {costs, costs.with(leaner)};
}

std::optional<Fix> fewestChanges(const CostModel& given, const Layout& layout, bool everywhere)
{
    std::optional<Fix> best;
    std::pair<std::ptrdiff_t, Seconds> least;
    for (const CostModel& costs : withLeanerLoss(given)) {
        Nearest nearest(costs, layout);
        if (everywhere)
            nearest.lookEverywhere();
        else
            nearest.lookNearby();
        if (!nearest.found())
            continue;
        const std::pair price{nearest.changes() + (costs.job() == given.job() ? 0 : 1),
                              guardedStep(costs, *nearest.found())};
        if (!best || price < least) {
            best = Fix{.costs = costs, .estimate = *nearest.found()};
            least = price;
        }
    }
    return best;
}

} // namespace

std::optional<Fix> smallChangeThatFits(const CostModel& costs, const Layout& layout)
{
    return fewestChanges(costs, layout, false);
}

std::optional<Fix> nearestThatFits(const CostModel& costs, const Layout& layout)
{
    Job job = costs.job();
    for (const Offload offload : {Offload::None, Offload::Optimizer, Offload::All}) {
        if (offload < costs.job().technique.offload)
            continue;
        job.technique.offload = offload;
        for (const bool everywhere : {false, true}) {
            if (auto fix = fewestChanges(costs.with(job), layout, everywhere))
                return fix;
        }
    }
    return std::nullopt;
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
