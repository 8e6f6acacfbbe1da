#pragma once

#include "core/simulate/Passes.h"

#include <QString>

namespace shardwise::text {

[[nodiscard]] QString shortScheduleName(Schedule::Kind kind);
[[nodiscard]] QString scheduleRemark(Schedule::Kind kind);

/// "F5".
[[nodiscard]] QString passLabel(sim::Action action, int microBatch);
/// "forward 5", with its chunk where a stage has several.
[[nodiscard]] QString passName(const sim::StepSetup& setup, const sim::Pass& pass);
/// A pass's position and time, and its inputs and outputs.
[[nodiscard]] QString passWorking(const sim::PipelineRun& pipeline, int stage, const sim::Pass& pass);

[[nodiscard]] QString stageHoldings(const sim::PipelineRun& pipeline, int stage, sim::Ticks time);
/// The pipeline's total time, bubble and peak memory.
[[nodiscard]] QString pipelineResult(const sim::PipelineRun& pipeline);

} // namespace shardwise::text
