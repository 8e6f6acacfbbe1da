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

    [[nodiscard]] Budget budget() const { return inputs.budgetFor(costs.model().shape); }
    bool mayOverwrite = false;
};

/// The hardware, job and layout options. Each command adds --export with its own help text.
[[nodiscard]] QList<QCommandLineOption> planOptions(const QString& frameworkHelp);

/// --export also sets the job's framework.
[[nodiscard]] Read<GivenPlan> readPlan(const QCommandLineParser& parser, const QStringList& exportKeys);

} // namespace shardwise::cli
