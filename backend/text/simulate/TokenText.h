#pragma once

#include "core/simulate/Trace.h"

#include <QString>

/// Text shared by ring attention and the MoE layer.
namespace shardwise::text {

/// "A", and after Z "AA".
[[nodiscard]] QString tokenLetter(int token);
/// "A, B, and H".
[[nodiscard]] QString tokenList(sim::RowSet tokens);
/// For a figure: "A–D, H".
[[nodiscard]] QString tokenRuns(sim::RowSet tokens);
/// "(1, −2)".
[[nodiscard]] QString vectorText(const Numbers& numbers);
/// "1 × 2 + 0 × 1".
[[nodiscard]] QString dotProductText(const Numbers& one, const Numbers& other);
[[nodiscard]] QString outputsCheck(int tokens, int different);

} // namespace shardwise::text
