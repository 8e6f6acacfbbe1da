#pragma once

#include "core/cost/BlockMemory.h"
#include "core/cost/BlockTime.h"
#include "core/cost/Collectives.h"

#include <map>
#include <vector>

namespace shardwise {

class CostModel;

/// The terms that layouts with the same TP, PP, CP and EP have in common. Each is worked out once, when it is
/// first needed.
class SharedTerms {
public:
    struct Times {
        Blocks<BlockTime> ofBlocks;
        PassTime meanPasses; ///< Of the whole model in a step, shared evenly between the stages.
    };

    struct NumberedStage {
        int index = 0;
        StageContents contents;
    };

    SharedTerms(const CostModel& costs, const Layout& family);

    [[nodiscard]] const RingCost& dataRing() const { return m_data; }
    [[nodiscard]] const RingCost& expertDataRing() const { return m_expertData; }
    [[nodiscard]] int microBatches(const Layout& layout) const;

    [[nodiscard]] const Times& times(const Layout& layout, bool overlapsTensor);
    [[nodiscard]] const Blocks<BlockMemory>& memory(const Layout& layout);
    /// A stage like the one before it takes as long and holds no more, so it is left out.
    [[nodiscard]] const std::vector<NumberedStage>& unlikeStages(const Layout& layout);

private:
    const CostModel& m_costs;
    int m_sequences; ///< Of a replica, in a step.
    RingCost m_data;
    RingCost m_expertData;
    std::map<std::int64_t, Times> m_times;
    std::map<std::int64_t, Blocks<BlockMemory>> m_memory;
    std::map<int, std::vector<NumberedStage>> m_stages;
};

} // namespace shardwise
