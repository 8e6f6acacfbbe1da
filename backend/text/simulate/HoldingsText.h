#pragma once

#include "core/simulate/StepRun.h"

#include <QString>

/// Text for what a GPU holds during a simulated training step: in total, per block and per cell.
namespace shardwise::text {

[[nodiscard]] QString contentName(sim::Content content);

[[nodiscard]] QString holdings(const sim::StepRun& run, int gpu, int step);
/// What the GPU sends in this step, and how its memory moves. Empty if neither happens.
[[nodiscard]] QString changeOn(const sim::StepRun& run, int gpu, int step);
/// What GPU 0 sends to the other replicas in the whole run, and what for. `plain` is the run without ZeRO.
[[nodiscard]] QString replicaTraffic(const sim::StepRun& run, const sim::StepRun& plain);
[[nodiscard]] QString peakHoldings(const sim::StepRun& run, int gpu);
/// The GPU's replica and stage, and its peers on each parallel axis.
[[nodiscard]] QString groupsOf(const sim::StepSetup& setup, int gpu);

[[nodiscard]] QString blockSpeech(const sim::StepRun& run, const sim::Block& block);
/// `row` and `column` index the unsharded layer.
[[nodiscard]] QString cellWorking(const sim::StepRun& run, const sim::Block& block, int row, int column);

} // namespace shardwise::text
