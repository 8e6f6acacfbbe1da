#pragma once

#include "core/cost/CostModel.h"

namespace shardwise {

/// The mean error of a run, over those that the constants were fitted to. docs/cost-model.md has the method.
struct MeasuredError {
    double stepTimePercent = 6.3;
    double memoryPercent = 5.6;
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

/// What an estimate rests on, though nobody gave or measured it.
enum class Assumption { Shape, GpuSpeed, GpusPerNode, FastGroup, Network, Oversubscription };

/// Leaves out what so few GPUs do not use.
[[nodiscard]] std::vector<Assumption> assumptionsIn(const Model& model, const Hardware& hardware);

} // namespace shardwise
