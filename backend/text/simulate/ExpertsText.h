#pragma once

#include "core/simulate/ExpertsRun.h"

#include <QString>

/// Text for the steps of an MoE layer. `step` is the last completed one.
namespace shardwise::text {

[[nodiscard]] QString expertsOpening(const sim::ExpertsRun& run);
[[nodiscard]] QString expertsTitle(const sim::ExpertsRun& run, int step);
[[nodiscard]] QString expertsSentence(const sim::ExpertsRun& run, int step);
[[nodiscard]] QString expertLoads(const sim::ExpertsRun& run);
/// How long the busiest GPU takes.
[[nodiscard]] QString expertsPace(const sim::ExpertsRun& run);
[[nodiscard]] QString expertsHoldings(const sim::ExpertsRun& run, int gpu, int step);
/// Where a token is, and what has become of it.
[[nodiscard]] QString tokenWorking(const sim::ExpertsRun& run, int token, int step);
[[nodiscard]] QString routerWorking(const sim::ExpertsRun& run, int token, int expert, int step);
[[nodiscard]] QString expertWorking(const sim::ExpertsRun& run, int expert, int step);
[[nodiscard]] QString visitWorking(const sim::ExpertsRun& run, const sim::Visit& visit, int step);

} // namespace shardwise::text
