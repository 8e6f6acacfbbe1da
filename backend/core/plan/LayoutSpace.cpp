#include "core/plan/LayoutSpace.h"

#include "core/plan/Validity.h"

#include <numeric>

namespace shardwise {
namespace {

std::vector<int> divisorsOf(int number)
{
    std::vector<int> divisors;
    for (int small = 1; small <= number / small; ++small) {
        if (number % small != 0)
            continue;
        divisors.push_back(small);
        if (small != number / small)
            divisors.push_back(number / small);
    }
    std::ranges::sort(divisors);
    return divisors;
}

} // namespace

LayoutSpace::LayoutSpace(const CostModel& costs, const Pins& pins)
    : m_costs(costs),
      m_pins(pins),
      m_space(pins.framework ? (*pins.framework)->space : FrameworkSpec::Space()),
      m_microBatches(divisorsFor(Setting::MicroBatch, costs.job().globalBatch))
{
    if (frameworkRefuses(RuleQuery::Scope::Model) || frameworkRefuses(RuleQuery::Scope::Job))
        return;

    if (m_space.needsCodeForPpAndEp) {
        for (const Setting setting : {Setting::Pp, Setting::Ep})
            m_pins[setting] = pins[setting].value_or(1);
    }
    for (const int pp : divisorsFor(Setting::Pp, costs.hardware().gpus)) {
        if (pp <= costs.model().shape.layers() && !isTooLarge())
            addFamilies(pp);
    }
    if (isTooLarge())
        m_families.clear();
}

bool LayoutSpace::frameworkRefuses(RuleQuery::Scope scope, const Layout& layout) const
{
    return m_pins.framework && (*m_pins.framework)->objection({scope, m_costs, layout});
}

void LayoutSpace::addFamilies(int pp)
{
    const ModelShape& shape = m_costs.model().shape;
    const int stage = m_costs.hardware().gpus / pp;
    const std::vector<int> eps =
        divisorsFor(Setting::Ep, shape.hasExperts() ? std::gcd(stage, shape.experts()->count) : 1);
    for (const int tp : divisorsFor(Setting::Tp, std::gcd(stage, shape.commonHeads()))) {
        for (const int cp : divisorsFor(Setting::Cp, std::gcd(stage / tp, m_costs.job().sequenceLength))) {
            for (const int ep : eps) {
                const auto family = layoutFor(m_costs, {.tp = tp, .pp = pp, .cp = cp, .ep = ep});
                if (family)
                    addFamily(*family);
            }
        }
    }
}

void LayoutSpace::addFamily(const Layout& family)
{
    const std::vector<LayoutSettings> variants = variantsOf(family);
    m_size += static_cast<double>(microBatchesFor(family).size() * virtualStagesFor(family).size()
                                  * variants.size());
    if (!m_pins.ranksVariants()) {
        m_families.push_back(family);
        return;
    }
    for (const LayoutSettings& variant : variants)
        m_families.push_back(Layout::create(family.gpus(), variant).value());
}

std::vector<int> LayoutSpace::microBatchesFor(const Layout& family) const
{
    const int perReplica = m_costs.job().globalBatch / family.dp();
    std::vector<int> sizes = m_microBatches;
    std::erase_if(sizes, [perReplica](int size) { return perReplica % size != 0; });
    return sizes;
}

std::vector<int> LayoutSpace::divisorsFor(Setting setting, int number) const
{
    const std::optional<int> pinned = m_pins[setting];
    if (!pinned)
        return divisorsOf(number);
    return number % *pinned == 0 ? std::vector{*pinned} : std::vector<int>();
}

std::vector<int> LayoutSpace::virtualStagesFor(const Layout& family) const
{
    const int layers = m_costs.model().shape.layers();
    const std::optional<int> pinned = m_pins[Setting::VirtualStages];
    // Unless pinned, try only the chunk counts that divide a stage's layers.
    std::vector<int> counts =
        pinned ? std::vector{*pinned} : divisorsOf(divideRoundingUp(layers, family.pp()));
    const auto isPossible = [&](int count) {
        const double chunks = 1.0 * count * family.pp();
        return family.pp() == 1 ? count == 1 : chunks <= mostChunks(m_costs.model().shape);
    };
    std::erase_if(counts, std::not_fn(isPossible));
    return counts;
}

std::vector<LayoutSettings> LayoutSpace::variantsOf(const Layout& family) const
{
    const auto valuesOf = [this](Setting setting, std::vector<int> unpinned) {
        const std::optional<int> pinned = m_pins[setting];
        return pinned ? std::vector{*pinned} : std::move(unpinned);
    };
    const bool replicated = family.dataGroup().size > 1
                            || (m_costs.model().shape.hasExperts() && family.expertDataGroup().size > 1);
    // Above ZeRO-1, the traffic repeats for each of a pipeline's many micro-batches. Such a layout is
    // searched only if both PP and ZeRO are pinned.
    const bool mayShardAll =
        family.pp() == 1 || m_space.shardsPipelines || (m_pins[Setting::Pp] && m_pins[Setting::Zero]);

    const auto alone = m_space.hasZeroOnOneGpu ? std::vector{0, 1} : std::vector{0};
    const std::vector<int> zeros = valuesOf(Setting::Zero, replicated ? std::vector{1, 0, 2, 3} : alone);
    const std::vector<int> recomputes = valuesOf(Setting::Recompute, {0, 1, 2});
    const std::vector<int> splits =
        valuesOf(Setting::SequenceParallel, family.tp() > 1 ? std::vector{1, 0} : std::vector{0});
    std::vector<LayoutSettings> variants;
    variants.reserve(zeros.size() * recomputes.size() * splits.size());
    for (const int zero : zeros) {
        if (static_cast<ZeroStage>(zero) >= ZeroStage::Gradients && !mayShardAll)
            continue;
        for (const int recompute : recomputes) {
            for (const int split : splits) {
                LayoutSettings& settings = variants.emplace_back(family.settings());
                settings.zero = static_cast<ZeroStage>(zero);
                settings.recompute = static_cast<Recompute>(recompute);
                settings.sequenceParallel = split == 1;
            }
        }
    }
    return variants;
}

void LayoutSpace::forEachIn(const Layout& family, const std::function<void(const Layout&)>& visit) const
{
    const int perReplica = m_costs.job().globalBatch / family.dp();
    const std::vector<int> chunkCounts = virtualStagesFor(family);

    std::vector<Layout> variants;
    for (const LayoutSettings& settings :
         m_pins.ranksVariants() ? std::vector{family.settings()} : variantsOf(family)) {
        const Layout variant = Layout::create(family.gpus(), settings).value();
        if (!frameworkRefuses(RuleQuery::Scope::Split, variant))
            variants.push_back(variant);
    }
    for (const int microBatch : microBatchesFor(family)) {
        for (const int virtualStages : chunkCounts) {
            // An interleaved schedule takes micro-batches in rounds of PP.
            const bool wholeRounds = perReplica / microBatch % family.pp() == 0;
            if (virtualStages > 1 && !wholeRounds && !m_pins[Setting::VirtualStages])
                continue;
            if (frameworkRefuses(RuleQuery::Scope::Schedule, family.withSchedule(microBatch, virtualStages)))
                continue;
            for (const Layout& variant : variants)
                visit(variant.withSchedule(microBatch, virtualStages));
        }
    }
}

} // namespace shardwise
