#include "core/cost/SharedTerms.h"

#include "core/cost/CostModel.h"
#include "core/cost/HostMemory.h"
#include "core/schedule/Schedule.h"

namespace shardwise {
namespace {

/// A cache index from recompute, sequence parallelism and one more flag.
int variantOfPass(const Layout& layout, bool choice)
{
    return (4 * static_cast<int>(layout.recompute())) + (layout.sequenceParallel() ? 2 : 0)
           + (choice ? 1 : 0);
}

} // namespace

SharedTerms::SharedTerms(const CostModel& costs, const Layout& family)
    : m_costs(costs),
      m_profile(profileOf(costs.job().framework)),
      m_sequences(divideRoundingUp(costs.job().globalBatch, family.dp())),
      m_data(ringOf(family.dataGroup(), costs.hardware())),
      m_expertData(costs.model().shape.hasExperts() ? ringOf(family.expertDataGroup(), costs.hardware())
                                                    : RingCost())
{
}

bool SharedTerms::mayOverlapTensor(const Layout& layout)
{
    std::optional<bool>& known = m_mayOverlap.at(layout.sequenceParallel() ? 1 : 0);
    if (!known)
        known = shardwise::mayOverlapTensor(m_costs.job(), m_costs.hardware(), layout);
    return *known;
}

const SharedTerms::Sharding& SharedTerms::sharding(const Layout& layout)
{
    std::optional<Sharding>& known = m_sharding.at(static_cast<int>(layout.zero()));
    if (!known) {
        const Job& job = m_costs.job();
        known = {.placement = placementOf(job, layout),
                 .autocasts = autocastsWideWeights(job, layout),
                 .hostToStart = hostMemoryToStart(m_costs.model().parameters, job, layout,
                                                  m_costs.hardware().gpusOnOneNode())};
    }
    return *known;
}

const SharedTerms::Times& SharedTerms::times(const Layout& layout, bool overlapsTensor)
{
    return m_times.at(layout.microBatch(), variantOfPass(layout, overlapsTensor), [&] {
        Times times{.ofBlocks = timeOfBlocks(m_costs.model().shape, m_costs.layers(), m_costs.hardware(),
                                             m_costs.execution(overlapsTensor), layout)};
        const double share = 1.0 * microBatches(layout) / layout.pp();
        m_costs.contentsOf(Layout(), 0).forEach(times.ofBlocks, [&](const BlockTime& block, int count) {
            times.meanPasses.add(block.forward, share * count);
            times.meanPasses.add(block.backward, share * count);
        });
        return times;
    });
}

const PassMemory& SharedTerms::pass(const Layout& layout)
{
    return m_passes.at(layout.microBatch(), variantOfPass(layout, sharding(layout).autocasts), [&] {
        return passMemoryOf(m_costs.model(), m_costs.layers(), m_costs.execution(false), layout);
    });
}

MemoryPricing SharedTerms::memory(const Layout& layout, bool overlapsTensor)
{
    return {m_costs.model().shape,
            m_profile,
            layout,
            sharding(layout).placement,
            pass(layout),
            microBatches(layout),
            overlapsTensor,
            m_costs.job().correction};
}

const std::vector<SharedTerms::NumberedStage>& SharedTerms::unlikeStages(const Layout& layout)
{
    return m_stages.at(layout.virtualStages(), static_cast<int>(layout.zero()), [&] {
        std::vector<NumberedStage> stages;
        for (int index = 0; index < layout.pp(); ++index) {
            const StageContents contents = m_costs.contentsOf(layout, index);
            if (stages.empty() || stages.back().atRest.contents != contents)
                stages.push_back({.index = index,
                                  .mostInFlight = scheduleOf(layout).inFlight(layout, index),
                                  .atRest = stageAtRest(contents, pass(layout).blocks,
                                                        sharding(layout).placement, layout)});
        }
        return stages;
    });
}

} // namespace shardwise
