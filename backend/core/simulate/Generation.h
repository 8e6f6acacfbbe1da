#pragma once

#include "core/serve/ServingModel.h"

namespace shardwise::sim {

/// One copy of a model that answers the same length of prompt for each of its users, as one GPU sees it.
class Generation {
public:
    /// The pass that writes one token of every answer. The first is the prefill.
    struct Pass {
        int written = 0;
        Bytes cache = 0; ///< Of all the users, after the pass.
        Seconds arithmetic = 0;
        Seconds readingWeights = 0;
        Seconds readingCache = 0;
        Seconds besides = 0; ///< Traffic and fixed costs, which come on top.
        Seconds total = 0;

        [[nodiscard]] Seconds reading() const { return readingWeights + readingCache; }
    };

    static constexpr int answerLength = 1024;

    /// The workload's prompt and users count, and all the hardware's GPUs are one TP group.
    explicit Generation(ServingModel served);

    [[nodiscard]] const ServingModel& served() const { return m_served; }
    [[nodiscard]] int prompt() const { return m_served.workload().prompt; }
    [[nodiscard]] int users() const { return m_served.workload().users; }
    /// The prefill, the pass after it, and a few on the way to the last.
    [[nodiscard]] const std::vector<Pass>& passes() const { return m_passes; }
    [[nodiscard]] const ServingMemory& memory() const { return m_memory; }
    [[nodiscard]] bool fits() const { return m_passes.back().cache <= m_memory.cache(); }

private:
    ServingModel m_served;
    ServingMemory m_memory;
    std::vector<Pass> m_passes;
};

} // namespace shardwise::sim
