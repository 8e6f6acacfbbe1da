#pragma once

#include "core/plan/PlanInputs.h"
#include "core/plan/Search.h"
#include "io/export/Target.h"
#include "text/InputError.h"

namespace shardwise::io {

/// Fails for a layout that the framework cannot run. The notes give the memory needed in this framework, even
/// if the job was `planned` for another.
[[nodiscard]] Read<Exported> exportLayout(const Target& target, const CostModel& planned,
                                          const Layout& layout, const Budget& budget = PlanInputs().budget());

/// Whether the framework refuses this layout, though it could run another.
[[nodiscard]] bool refusesLayout(const Target& target, const CostModel& planned, const Layout& layout);

/// Appends the nearest layout that the framework can run, if any, to an export's error message.
[[nodiscard]] QString withNearest(const QString& refusal, const std::optional<Estimate>& nearest);

} // namespace shardwise::io
