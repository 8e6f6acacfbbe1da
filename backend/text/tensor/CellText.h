#pragma once

#include "core/tensor/Derivation.h"

#include <QStringList>

/// One cell of a pass, and the sum behind it.
namespace shardwise::text {

/// "W", "Partials".
[[nodiscard]] QString operandName(Operand operand, Split split);

/// "Y[2] = [3 × 2 + 1 × 1] + [2 × (−1) + 1 × 3] = 7 + 1 = 8". A long sum is shortened.
[[nodiscard]] QString cellEquation(const ShardedPass& pass, Cell cell);

/// "Row 2, column 3, on GPU 1", without the cell's number.
[[nodiscard]] QString cellPlace(const ShardedPass& pass, Cell cell);

/// The number, its place and the whole of its sum, in words.
[[nodiscard]] QString cellSpeech(const ShardedPass& pass, Cell cell);

} // namespace shardwise::text
