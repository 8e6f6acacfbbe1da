#pragma once

#include "core/plan/Offers.h"
#include "io/run/RunFiles.h"
#include "scenes/Choice.h"

namespace shardwise {

/// A run that the user has opened. It has a model and a GPU of its own, so that opening it loses nothing.
struct OwnRun {
    io::RunFiles files; ///< Only what was read.
    QMap<QString, QString> typed;
    Choice<Model> model;
    Choice<GpuType> gpu;

    bool operator==(const OwnRun&) const = default;
};

/// What Plan can show in place of its search.
struct PlanPages {
    enum class Page { Search, Run, Compare };

    Page shown = Page::Search;
    std::optional<OwnRun> run;
    std::vector<Offer> offers;
    Rental rental;
    bool serves = false; ///< The job is to serve `workload`, and not to train.
    Workload workload;

    bool operator==(const PlanPages&) const = default;
};

/// These keys of "plan" are a stored format: see docs/formats.md.
void readPages(io::JsonFields& plan, PlanPages& pages);
void writePages(const PlanPages& pages, QJsonObject& plan);
void readCalibrations(io::JsonFields& plan, std::vector<Calibration>& calibrations);
void writeCalibrations(const std::vector<Calibration>& calibrations, QJsonObject& plan);

} // namespace shardwise
