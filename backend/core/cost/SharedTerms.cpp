#include "core/cost/SharedTerms.h"

#include "core/cost/CostModel.h"
#include "core/cost/StatePlacement.h"

namespace shardwise {
namespace {

/// The settings that shape a micro-batch's pass through a block, and one further choice.
std::int64_t keyOfPass(const Layout& layout, bool choice)
{
    return (16LL * layout.microBatch()) + (4LL * static_cast<int>(layout.recompute()))
           + (layout.sequenceParallel() ? 2 : 0) + (choice ? 1 : 0);
}

template <typename Key, typename Value>
const Value& remembered(std::map<Key, Value>& known, Key key, const auto& workOut)
{
    const auto found = known.find(key);
    return found != known.end() ? found->second : known.emplace(key, workOut()).first->second;
}

} // namespace

SharedTerms::SharedTerms(const CostModel& costs, const Layout& family)
    : m_costs(costs),
      m_sequences(divideRoundingUp(costs.job().globalBatch, family.dp())),
      m_data(ringOf(family.dataGroup(), costs.hardware())),
      m_expertData(costs.model().shape.hasExperts() ? ringOf(family.expertDataGroup(), costs.hardware())
                                                    : RingCost())
{
}

int SharedTerms::microBatches(const Layout& layout) const
{
    return divideRoundingUp(m_sequences, layout.microBatch());
}

const SharedTerms::Times& SharedTerms::times(const Layout& layout, bool overlapsTensor)
{
    return remembered(m_times, keyOfPass(layout, overlapsTensor), [&] {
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

const Blocks<BlockMemory>& SharedTerms::memory(const Layout& layout)
{
    return remembered(m_memory, keyOfPass(layout, autocastsWideWeights(m_costs.job(), layout)), [&] {
        return memoryOfBlocks(m_costs.model(), m_costs.layers(), m_costs.execution(false), layout);
    });
}

const std::vector<SharedTerms::NumberedStage>& SharedTerms::unlikeStages(const Layout& layout)
{
    return remembered(m_stages, layout.virtualStages(), [&] {
        std::vector<NumberedStage> stages;
        for (int index = 0; index < layout.pp(); ++index) {
            const StageContents contents = m_costs.contentsOf(layout, index);
            if (stages.empty() || stages.back().contents != contents)
                stages.push_back({.index = index, .contents = contents});
        }
        return stages;
    });
}

} // namespace shardwise
