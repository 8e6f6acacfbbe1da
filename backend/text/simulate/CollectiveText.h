#pragma once

#include "core/simulate/CollectiveRun.h"

#include <QString>

namespace shardwise::text {

[[nodiscard]] QString collectiveName(sim::Action collective);
[[nodiscard]] QString collectiveRemark(sim::Action collective);
/// "A" for chunk 0.
[[nodiscard]] QString chunkLetter(int chunk);

[[nodiscard]] QString collectiveOpening(const sim::CollectiveRun& run);
/// "Reduce-scatter, round 2 of 3". Steps count from 1.
[[nodiscard]] QString roundTitle(const sim::CollectiveRun& run, int step);
/// Describes a round by one example chunk, the same one in every round where possible.
[[nodiscard]] QString roundSentence(const sim::CollectiveRun& run, int step);
[[nodiscard]] sim::Hop hopToWatch(const sim::CollectiveRun& run, int step);
/// Every chunk that travels in this round, with its numbers.
[[nodiscard]] QString everyHop(const sim::CollectiveRun& run, int step);
[[nodiscard]] QString collectiveOutcome(const sim::CollectiveRun& run);
[[nodiscard]] QString collectiveCheck(const sim::CollectiveRun& run);

/// A number of a GPU's buffer, and where it came from.
[[nodiscard]] QString bufferCell(const sim::CollectiveRun& run, int gpu, int row, int step);
[[nodiscard]] QString bufferHoldings(const sim::CollectiveRun& run, int gpu, int step);

} // namespace shardwise::text
