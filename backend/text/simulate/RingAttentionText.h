#pragma once

#include "core/simulate/RingAttention.h"

#include <QString>

/// Text for the steps of ring attention: one per round, then the final division. `step` is the last completed
/// one.
namespace shardwise::text {

[[nodiscard]] QString ringOpening(const sim::RingAttentionRun& run);
[[nodiscard]] QString ringTitle(const sim::RingAttentionRun& run, int step);
[[nodiscard]] QString ringSentence(const sim::RingAttentionRun& run, int step);
/// How many scores each GPU computes in that round.
[[nodiscard]] QString roundWork(const sim::RingAttentionRun& run, int round);
/// How many scores each GPU computes over all rounds.
[[nodiscard]] QString ringBalance(const sim::RingAttentionRun& run);
[[nodiscard]] QString ringHoldings(const sim::RingAttentionRun& run, int gpu, int step);
[[nodiscard]] QString scoreWorking(const sim::RingAttentionRun& run, int query, int key, int step);
/// A token's running sums, or its output once there is one.
[[nodiscard]] QString sumsWorking(const sim::RingAttentionRun& run, int query, int step);
/// The token that the sentences take as their example.
[[nodiscard]] int tokenToWatch(const sim::RingAttentionRun& run);

} // namespace shardwise::text
