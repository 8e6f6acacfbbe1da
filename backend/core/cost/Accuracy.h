#pragma once

#include "core/cost/CostModel.h"
#include "core/cost/FrameworkProfile.h"

namespace shardwise {

/// What an estimate can depend on that a set of measured runs may not have had.
struct Unvalidated {
    enum class Kind {
        Family,
        Gpu,
        Layer,
        Fp8,
        TpOverlap,
        Optimizer,
        SlowLinks,
        SlowNetwork,
        GpuCount,
        SequenceLength,
        ZeroMemory,
        RecomputeMemory
    };

    Kind kind = Kind::Family;
    std::string_view key; ///< In JSON.
    LayerFeature layer;   ///< For the kind of that name.

    [[nodiscard]] bool changesTime() const { return kind < Kind::ZeroMemory; }
};

/// How the cost model did on the measured runs of one kind of job. tests/fit writes these figures.
struct Checked {

    struct Error {
        int runs = 0;
        double meanPercent = 0;
    };

    RunSet kind = RunSet::Older;
    Error time;               ///< Each run was estimated with constants that were fitted without its model.
    double likelyPercent = 0; ///< Four timed runs in five were off by less.
    Error memory;
    std::vector<std::string> gpus;
    int mostGpus = 0;
    int longestSequence = 0;
    std::vector<std::string> covered; ///< The keys of what else would be `Unvalidated`.
};

[[nodiscard]] std::optional<RunSet> kindOf(const CostModel& costs);

[[nodiscard]] const std::vector<Checked>& allChecked();

/// Null if no runs of this kind of job were measured.
[[nodiscard]] const Checked* checkedFor(const CostModel& costs);

/// The runs of this kind of job, or those of plain pre-training if it has none.
[[nodiscard]] const Checked& nearestChecked(const CostModel& costs);

/// The share by which a step may well be shorter or longer. Where no runs back it, it is assumed.
[[nodiscard]] double likelySpread(const CostModel& costs, const Layout& layout);

[[nodiscard]] std::vector<Unvalidated> unvalidatedIn(const CostModel& costs, const Layout& layout);
[[nodiscard]] std::vector<Unvalidated> unvalidatedIn(const CostModel& costs, const Layout& layout,
                                                     const Checked& runs);

/// What an estimate rests on, though nobody gave or measured it.
enum class Assumption { Shape, GpuSpeed, GpusPerNode, FastGroup, Network, Oversubscription };

/// Leaves out what so few GPUs do not use.
[[nodiscard]] std::vector<Assumption> assumptionsIn(const Model& model, const Hardware& hardware);

} // namespace shardwise
