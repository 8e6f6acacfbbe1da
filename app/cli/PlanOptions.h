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
};

/// Those of the hardware, the job and the layout.
[[nodiscard]] QList<QCommandLineOption> planOptions();
[[nodiscard]] Read<GivenPlan> readPlan(const QCommandLineParser& parser);

/// In place of the answer's lines, and as one more key of its JSON.
void putExport(Answer& answer, const QString& text, const QStringList& notes);

} // namespace shardwise::cli
