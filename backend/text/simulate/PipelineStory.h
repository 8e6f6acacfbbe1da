#pragma once

#include "core/simulate/Passes.h"

#include <QString>

/// What happens in a pipeline, and why. Only `comparison` names the schedules.
namespace shardwise::text {

/// The pass that ends at this time and what it does to the memory, and then why a stage waits. While the
/// micro-batch `followed` is under way, its place is told instead of the wait. -1 follows none.
[[nodiscard]] QString pipelineStory(const sim::PipelineRun& pipeline, sim::Ticks time, int followed);
/// How many stages work just before this time.
[[nodiscard]] QString busyStages(const sim::PipelineRun& pipeline, sim::Ticks time);
/// Each stage's pass just before this time, and how many micro-batches each then holds.
[[nodiscard]] QString everyStage(const sim::PipelineRun& pipeline, sim::Ticks time);
/// A stage's whole schedule in one line.
[[nodiscard]] QString stageSchedule(const sim::PipelineRun& pipeline, int stage);
/// Why two schedules differ in time and memory, or do not.
[[nodiscard]] QString comparison(const sim::PipelineRun& one, const sim::PipelineRun& other);

} // namespace shardwise::text
