#pragma once

#include "core/simulate/StepRun.h"

#include <QString>

/// What a GPU holds during a simulated training step: as a whole, a block of it, and a cell of that.
namespace shardwise::text {

[[nodiscard]] QString contentName(sim::Content content);

[[nodiscard]] QString holdings(const sim::StepRun& run, int gpu, int step);
[[nodiscard]] QString peakHoldings(const sim::StepRun& run, int gpu);
/// Its replica and stage, and the GPUs that it works with on each axis.
[[nodiscard]] QString groupsOf(const sim::StepSetup& setup, int gpu);

[[nodiscard]] QString blockSpeech(const sim::StepRun& run, const sim::Block& block);
/// The row and the column are those of the whole layer.
[[nodiscard]] QString cellWorking(const sim::StepRun& run, const sim::Block& block, int row, int column);

} // namespace shardwise::text
