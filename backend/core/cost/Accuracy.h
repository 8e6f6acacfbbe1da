#pragma once

#include "core/cost/CostModel.h"
#include "core/cost/FrameworkProfile.h"

namespace shardwise {

/// A feature of an estimate that the measured runs may not cover.
struct Unvalidated {
    enum class Kind {
        Family,
        Gpu,
        Layer,
        Fp8,
        TpOverlap,
        Optimizer,
        Dpo,
        ShortExamples,
        SlowLinks,
        SlowNetwork,
        GpuCount,
        SequenceLength,
        ZeroMemory,
        RecomputeMemory
    };

    Kind kind = Kind::Family;
    std::string_view key; ///< The name in JSON.
    LayerFeature layer;   ///< Set for `Kind::Layer`.

    [[nodiscard]] bool changesTime() const { return kind < Kind::ZeroMemory; }
};

/// How the cost model did on the measured runs of one kind of job. tests/fit writes these figures.
struct Checked {
    struct Error {
        int runs = 0;
        double meanPercent = 0;
    };

    RunSet kind = RunSet::Older;
    Error time;               ///< Cross-validated: each run's model was left out of the fit.
    double likelyPercent = 0; ///< The 80th percentile of the time error.
    Error memory;
    std::vector<std::string> gpus;
    int mostGpus = 0;
    int longestSequence = 0;
    std::vector<std::string> covered; ///< The `Unvalidated` keys that these runs cover.
};

[[nodiscard]] std::optional<RunSet> kindOf(const CostModel& costs);

[[nodiscard]] const std::vector<Checked>& allChecked();

/// Null if no runs of this kind of job were measured.
[[nodiscard]] const Checked* checkedFor(const CostModel& costs);

/// The measured runs for this kind of job. Falls back to those of plain pre-training.
[[nodiscard]] const Checked& nearestChecked(const CostModel& costs);

/// The likely relative error of the step time. Without measured runs, it is an assumed value.
[[nodiscard]] double likelySpread(const CostModel& costs, const Layout& layout);

[[nodiscard]] std::vector<Unvalidated> unvalidatedIn(const CostModel& costs, const Layout& layout);
[[nodiscard]] std::vector<Unvalidated> unvalidatedIn(const CostModel& costs, const Layout& layout,
                                                     const Checked& runs);

/// An input of an estimate that was neither given nor measured.
enum class Assumption { Shape, GpuSpeed, GpusPerNode, FastGroup, Network, Oversubscription };

/// Omits assumptions about links that the job is too small to use.
[[nodiscard]] std::vector<Assumption> assumptionsIn(const Model& model, const Hardware& hardware);

} // namespace shardwise
