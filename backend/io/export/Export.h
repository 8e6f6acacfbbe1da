#pragma once

#include "core/plan/PlanInputs.h"
#include "core/plan/Search.h"
#include "io/export/Target.h"
#include "text/InputError.h"

namespace shardwise::io {

/// Refuses a layout that the framework cannot run. The notes speak of the memory that this framework needs,
/// whichever the job was `planned` for.
[[nodiscard]] Read<Exported> exportLayout(const Target& target, const CostModel& planned,
                                          const Layout& layout, const Budget& budget = PlanInputs().budget());

/// Whether the framework refuses this layout, though it could run another.
[[nodiscard]] bool refusesLayout(const Target& target, const CostModel& planned, const Layout& layout);

/// The refusal of an export, followed by the nearest layout that the framework runs, if there is one.
[[nodiscard]] QString withNearest(const QString& refusal, const std::optional<Estimate>& nearest);

} // namespace shardwise::io
