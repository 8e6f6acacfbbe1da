#pragma once

#include "cli/Command.h"
#include "core/cluster/Cluster.h"
#include "core/cost/CostModel.h"
#include "core/plan/PlanInputs.h"
#include "io/frameworks/Frameworks.h"

/// The options that `estimate` and `plan` have in common.
namespace shardwise::cli {

struct GivenPlan {
    CostModel costs;
    PlanInputs inputs; ///< The layout's options are its pins.
    Cluster cluster;
    QStringList heading;
    QStringList warnings;
    std::optional<io::Target> exportTarget;
    bool exportsTable = false;
    std::optional<QString> launchFolder;
    bool mayOverwrite = false;
};

/// Those of the hardware, the job and the layout. Each command adds --export in its own words.
[[nodiscard]] QList<QCommandLineOption> planOptions(const QString& frameworkHelp);

/// An export's framework is also the job's.
[[nodiscard]] Read<GivenPlan> readPlan(const QCommandLineParser& parser, const QStringList& exportKeys);

} // namespace shardwise::cli
