#pragma once

#include "core/simulate/StepRun.h"

#include <QString>

/// Text for the steps of a simulated training step, counted from 1.
namespace shardwise::text {

[[nodiscard]] QString stepOpening(const sim::StepRun& run);
/// "Forward through layer 3, micro-batch 1, on stage 2".
[[nodiscard]] QString stepTitle(const sim::StepRun& run, int step);
/// What happens, and why.
[[nodiscard]] QString stepSentence(const sim::StepRun& run, int step);
[[nodiscard]] QString stepCheck(sim::Comparison comparison);
/// "From time 1.5 to 2".
[[nodiscard]] QString timeSpan(sim::Ticks start, sim::Ticks end);
[[nodiscard]] QString timeText(sim::Ticks time);

} // namespace shardwise::text
