#pragma once

#include "cli/PlanOptions.h"
#include "cli/ScenarioOptions.h"
#include "core/decide/FitCheck.h"

/// What the commands that pick or price a layout add to their answers.
namespace shardwise::cli {

/// Adds `warnings` and `assumed` to the answer's JSON.
void putCaveats(Answer& answer, const GivenPlan& plan);

/// Exports the layout for the plan's target, as `putExport` does or into its launch folder.
[[nodiscard]] Read<Answer> withExportOf(const Layout& layout, Answer answer, const GivenPlan& plan,
                                        const QStringList& firstNotes = {});

/// By how much Plan's search beats a rule's pick, if it clearly does. Skipped for JSON, to save the search.
[[nodiscard]] QString searchLead(const QCommandLineParser& parser, const GivenScenario& given,
                                 const FitCheck& pick);

} // namespace shardwise::cli
