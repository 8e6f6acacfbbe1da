#pragma once

#include "core/cost/CostModel.h"

#include <expected>

/// Corrects the estimates for one model and one type of GPU by a run that the user measured.
namespace shardwise {

inline constexpr Range allowedStepSeconds{.least = 1e-4, .most = 1e6};
inline constexpr Range allowedPeakGibibytes{.least = 0.01, .most = 1e5};
inline constexpr Range allowedTimeCorrection{.least = 0.2, .most = 20};
inline constexpr int mostCalibrations = 100;

struct Measurement {
    std::optional<Seconds> step;
    std::optional<Bytes> peak; ///< As the framework reports it: reserved in torchtitan, and else allocated.

    bool operator==(const Measurement&) const = default;
};

/// A model that was given by its size has no name, so its count stands for it.
[[nodiscard]] std::string calibrationKey(const Model& model);

struct Calibration {
    std::string model; ///< Its `calibrationKey`.
    std::string gpu;
    int gpus = 1;
    Measurement measured;
    Correction correction;

    [[nodiscard]] bool isFor(const std::string& modelName, const std::string& gpuName) const
    {
        return model == modelName && gpu == gpuName;
    }

    bool operator==(const Calibration&) const = default;
};

/// A measurement so far from the estimate that it must be of another job.
enum class Implausible { Step, PeakBelowState, PeakAboveGpu };

/// The estimate that a measured peak is compared with.
[[nodiscard]] Bytes reportedPeak(const CostModel& costs, const Estimate& estimate);

/// After it, the layout's estimate is what was measured. Any correction that `costs` has is ignored.
[[nodiscard]] std::expected<Calibration, Implausible> calibrate(const CostModel& costs, const Layout& layout,
                                                                const Measurement& measured);

} // namespace shardwise
