#include "core/plan/Search.h"

#include "core/cost/Constants.h"
#include "core/cost/SharedTerms.h"
#include "core/plan/LayoutSpace.h"
#include "core/plan/Validity.h"
#include "core/search/RankedSearch.h"

#include <algorithm>
#include <map>

namespace shardwise {
namespace {

/// The training layouts that split the GPUs the same way.
class TrainingFamily {
public:
    using Candidate = Layout;
    using Fit = LayoutFit;

    TrainingFamily(const CostModel& costs, const LayoutSpace& space, const Layout& family)
        : m_costs(costs), m_space(space), m_family(family), m_shared(costs, family)
    {
    }

    void forEach(const std::function<void(const Layout&)>& visit) const
    {
        m_space.forEachIn(m_family, visit);
    }

    [[nodiscard]] LayoutFit fitOf(const Layout& layout, bool exact)
    {
        // Micro-batches come in ascending order, and a larger one needs no less memory. The exception is a
        // step of a single micro-batch, which may free its gradients.
        std::optional<LayoutFit>& smaller = m_tooLarge[layout.virtualStages()].at(
            (6 * static_cast<int>(layout.zero())) + (2 * static_cast<int>(layout.recompute()))
            + (layout.sequenceParallel() ? 1 : 0));
        if (smaller && !exact && m_shared.microBatches(layout) > 1)
            return *smaller;
        const LayoutFit fit = m_costs.fitOf(layout, m_shared);
        if (!fit.fits() && !fit.shortOfRam) {
            smaller = fit;
            smaller->isLowerBound = true;
        }
        return fit;
    }

    [[nodiscard]] Seconds leastTime(const Layout& layout, const LayoutFit& fit)
    {
        return m_costs.leastStep(layout, fit.overlapsTensor, m_shared);
    }
    [[nodiscard]] Estimate price(const Layout& layout, const LayoutFit& fit)
    {
        return m_costs.estimate(layout, fit, m_shared);
    }

private:
    const CostModel& m_costs;
    const LayoutSpace& m_space;
    Layout m_family;
    SharedTerms m_shared;
    /// A fit found too large, by chunk count and by mix of ZeRO, recompute and sequence parallelism.
    std::map<int, std::array<std::optional<LayoutFit>, 24>> m_tooLarge;
};

struct TrainingSpace {
    const CostModel& costs;
    LayoutSpace layouts;

    [[nodiscard]] std::size_t familyCount() const { return layouts.families().size(); }
    [[nodiscard]] double layoutCount() const { return layouts.size(); }
    [[nodiscard]] TrainingFamily family(std::size_t index) const
    {
        return {costs, layouts, layouts.families()[index]};
    }
    [[nodiscard]] Seconds guardedTime(const Estimate& estimate) const { return guardedStep(costs, estimate); }
};

bool areTwins(const Pins& pins, const Layout& one, const Layout& other)
{
    return pins.aroundTwinsOf(one.settings()) == pins.aroundTwinsOf(other.settings());
}

/// 1, unless interleaving is pinned: then the smallest PP above 1 that the other pins allow.
int plainestPp(const Pins& pins, int gpus)
{
    if (pins[Setting::VirtualStages] <= 1)
        return 1;
    const int rest = gpus / pins[Setting::Tp].value_or(1) / pins[Setting::Cp].value_or(1);
    for (int pp = 2; pp <= rest; ++pp) {
        if (rest % pp == 0)
            return pp;
    }
    return 1;
}

} // namespace

std::optional<int> Ranking::placeOf(const Layout& layout) const
{
    const auto layoutOf = [](const Contender& each) -> const Layout& { return each.estimate.layout; };
    auto found = std::ranges::find(contenders, layout, layoutOf);
    if (found == contenders.end())
        found = std::ranges::find_if(contenders, std::bind_front(areTwins, pins, layout), layoutOf);
    return found == contenders.end() ? std::nullopt
                                     : std::optional(static_cast<int>(found - contenders.begin()));
}

Seconds guardedStep(const CostModel& costs, const Estimate& estimate)
{
    if (estimate.verdict == FitVerdict::Fits)
        return estimate.step.total();
    const double tightness =
        ((estimate.memory.need() / costs.capacity()) - constants.tightShare) / (1 - constants.tightShare);
    return estimate.step.total() * (1 + (leadOverRoom * (1 + tightness)));
}

Ranking search(const CostModel& costs, const Pins& pins, int keep, const Watcher& watcher)
{
    return {RankedSearch<TrainingSpace>::run({costs, LayoutSpace(costs, pins)}, keep, watcher), pins};
}

fault::BadLayout whyNoLayout(const CostModel& costs, const Pins& pins)
{
    using Kind = fault::BadLayout::Kind;
    if (const auto objection = pins.framework ? objectionOf(*pins.framework, costs) : std::nullopt)
        return *objection;
    if (LayoutSpace(costs, pins).isTooLarge())
        return {.kind = Kind::TooManyLayouts, .number = static_cast<int>(mostLayouts)};
    LayoutSettings plainest = usualSettings(pins.framework);
    plainest.pp = plainestPp(pins, costs.hardware().gpus);
    const LayoutSettings settings = pins.over(plainest);
    const auto layout = layoutFor(costs, settings);
    if (!layout && layout.error().kind != Kind::Batch)
        return layout.error();
    if (settings.pp == 1 && settings.virtualStages > 1)
        return {.kind = Kind::NoPipeline, .settings = settings};

    // First report objections that no change of the batch size would fix.
    const Layout plain = Layout::create(costs.hardware().gpus, settings).value();
    const auto objectionWith = [&](int microBatches) -> std::optional<fault::BadLayout> {
        Job job = costs.job();
        job.globalBatch = static_cast<int>(
            std::min(1.0 * microBatches * plain.dp() * plain.microBatch(), allowedGlobalBatch.most));
        return pins.framework ? objectionOf(*pins.framework, costs.with(job), plain) : std::nullopt;
    };
    if (const auto objection = objectionWith(plain.pp()))
        return *objection;
    if (layout) {
        const auto objection = pins.framework ? objectionOf(*pins.framework, costs, plain) : std::nullopt;
        return objection.value_or(fault::BadLayout{.kind = Kind::LeftOutPair, .settings = settings});
    }

    fault::BadLayout batch = layout.error();
    batch.leastMicroBatches = objectionWith(1) ? plain.pp() : 1;
    return batch;
}

} // namespace shardwise
