#pragma once

#include "cli/Command.h"
#include "core/cost/CostModel.h"
#include "core/plan/PlanInputs.h"

/// What `estimate` and `plan` have in common.
namespace shardwise::cli {

struct GivenPlan {
    CostModel costs;
    PlanInputs inputs; ///< The layout's options are its pins.
    QStringList heading;
    QStringList warnings;
    std::optional<Framework> exportTarget;
    bool exportsTable = false;
};

/// Those of the hardware, the job and the layout. Each command adds --framework and --export in its own
/// words.
[[nodiscard]] QList<QCommandLineOption> planOptions();
/// An export's framework is also the job's.
[[nodiscard]] Read<GivenPlan> readPlan(const QCommandLineParser& parser, const QStringList& exportKeys);

/// Adds `warnings` and `assumed` to the answer's JSON.
void putCaveats(Answer& answer, const GivenPlan& plan);

/// In place of the answer's lines, and as one more key of its JSON.
void putExport(Answer& answer, const QString& text, const QStringList& notes);

} // namespace shardwise::cli
