#pragma once

#include "core/cost/CostModel.h"
#include "core/plan/PlanInputs.h"
#include "io/run/Tool.h"

namespace shardwise::io {

/// What the user has told, beside their files.
struct Told {
    QMap<QString, QString> settings;
    std::optional<Model> model;
    std::optional<GpuType> gpu;
    std::vector<Calibration> calibrations;
};

struct PricedRun {
    CostModel costs;
    Estimate estimate;
    Budget budget;
};

/// The model that the files name or describe, if it is on hand.
[[nodiscard]] std::optional<Model> modelOf(const Reading& run);
/// The type that Slurm is asked for, if it is in the catalogue.
[[nodiscard]] std::optional<GpuType> gpuOf(const Reading& run);

/// The options that are needed for an estimate, since the files do not say.
[[nodiscard]] QStringList missingFrom(const Reading& run, const Told& told);
/// Nothing may be missing. It fails for values that no job can have.
[[nodiscard]] Read<PricedRun> priceRun(const Reading& run, const Told& told);

} // namespace shardwise::io
