#pragma once

#include "core/cost/CostModel.h"

namespace shardwise {

/// The mean errors against measured runs. docs/cost-model.md has the method.
struct MeasuredError {
    double stepTimePercent = 4.8;
    double memoryPercent = 3.3;
};

inline constexpr MeasuredError measuredError;

/// What none of those runs measured.
enum class Unvalidated {
    Gpu,
    Experts,
    LatentAttention,
    SlowLinks,
    SlowNetwork,
    ManyGpus,
    LongSequence,
    ShardedMemory,
    RecomputedMemory,
};

[[nodiscard]] std::vector<Unvalidated> unvalidatedIn(const CostModel& costs, const Layout& layout);

} // namespace shardwise
