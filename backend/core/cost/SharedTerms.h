#pragma once

#include "core/cost/BlockTime.h"
#include "core/cost/Collectives.h"
#include "core/cost/MemoryPricing.h"

#include <memory>
#include <vector>

namespace shardwise {

class CostModel;

/// Lazily caches the terms shared by a family: the layouts with the same TP, PP, CP and EP.
class SharedTerms {
public:
    struct Times {
        Blocks<BlockTime> ofBlocks;
        PassTime meanPasses; ///< All passes of a step, averaged over the stages.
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
    /// The result holds a reference to `layout`.
    [[nodiscard]] MemoryPricing memory(const Layout& layout, bool overlapsTensor);
    /// Skips each stage with the same contents as the previous one: it is as fast and needs no more memory.
    [[nodiscard]] const std::vector<NumberedStage>& unlikeStages(const Layout& layout);

private:
    /// A cache keyed by a count, such as the micro-batch size, and a variant. References stay valid.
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

        std::vector<Row> m_rows; ///< Newest first, since a search mostly asks for the latest count.
    };

    const CostModel& m_costs;
    const FrameworkProfile& m_profile;
    int m_sequences; ///< Per replica and step.
    RingCost m_data;
    RingCost m_expertData;
    std::array<std::optional<bool>, 2> m_mayOverlap; ///< Without sequence parallelism, and with it.
    std::array<std::optional<Sharding>, 4> m_sharding;
    Known<Times, 12> m_times;
    Known<PassMemory, 12> m_passes;
    Known<std::vector<NumberedStage>, 4> m_stages;
};

} // namespace shardwise
