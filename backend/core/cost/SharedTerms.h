#pragma once

#include "core/cost/BlockTime.h"
#include "core/cost/Collectives.h"
#include "core/cost/MemoryPricing.h"

#include <memory>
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

    /// What follows from the ZeRO stage alone.
    struct Sharding {
        StatePlacement placement;
        bool autocasts = false;
        Bytes hostToStart = 0;
    };

    struct NumberedStage {
        int index = 0;
        double mostInFlight = 0; ///< Given enough micro-batches.
        Stage atRest;
    };

    SharedTerms(const CostModel& costs, const Layout& family);

    [[nodiscard]] const RingCost& dataRing() const { return m_data; }
    [[nodiscard]] const RingCost& expertDataRing() const { return m_expertData; }
    [[nodiscard]] int microBatches(const Layout& layout) const
    {
        return divideRoundingUp(m_sequences, layout.microBatch());
    }
    /// Whether the framework can overlap the layout's TP traffic.
    [[nodiscard]] bool mayOverlapTensor(const Layout& layout);

    [[nodiscard]] const Times& times(const Layout& layout, bool overlapsTensor);
    [[nodiscard]] const Sharding& sharding(const Layout& layout);
    [[nodiscard]] const PassMemory& pass(const Layout& layout);
    /// It refers to the layout.
    [[nodiscard]] MemoryPricing memory(const Layout& layout, bool overlapsTensor);
    /// A stage like the one before it takes as long and holds no more, so it is left out.
    [[nodiscard]] const std::vector<NumberedStage>& unlikeStages(const Layout& layout);

private:
    /// Values by a count, such as the micro-batch, and by one of a few variants. They stay where they are.
    template <typename Value, std::size_t variants>
    class Known {
    public:
        const Value& at(int count, int variant, const auto& workOut)
        {
            auto found = std::ranges::find(m_rows, count, &Row::first);
            if (found == m_rows.end())
                found = m_rows.emplace(m_rows.begin(), count, std::make_unique_for_overwrite<Values>());
            std::optional<Value>& value = found->second->at(variant);
            if (!value)
                value = workOut();
            return *value;
        }

    private:
        using Values = std::array<std::optional<Value>, variants>;
        using Row = std::pair<int, std::unique_ptr<Values>>;

        std::vector<Row> m_rows; ///< The newest is first, since a search soon moves on from the older ones.
    };

    const CostModel& m_costs;
    const FrameworkProfile& m_profile;
    int m_sequences; ///< Of a replica, in a step.
    RingCost m_data;
    RingCost m_expertData;
    std::array<std::optional<bool>, 2> m_mayOverlap; ///< Without sequence parallelism, and with it.
    std::array<std::optional<Sharding>, 4> m_sharding;
    Known<Times, 12> m_times;
    Known<PassMemory, 12> m_passes;
    Known<std::vector<NumberedStage>, 4> m_stages;
};

} // namespace shardwise
