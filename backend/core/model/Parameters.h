#pragma once

#include "core/model/ModelShape.h"

namespace shardwise {

[[nodiscard]] double totalParameters(const ModelShape& shape);

/// The total without the experts that a token does not visit.
[[nodiscard]] double activeParameters(const ModelShape& shape);

/// Parameters that are looked up and never multiplied. A tied embedding is multiplied, as the output head.
[[nodiscard]] double lookupParameters(const ModelShape& shape);

/// Multiply-adds per token for sequence mixing: attention over all visible keys, plus recurrences.
[[nodiscard]] double mixingPerToken(const ModelShape& shape, int sequenceLength);

} // namespace shardwise
