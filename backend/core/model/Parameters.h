#pragma once

#include "core/model/ModelShape.h"

namespace shardwise {

/// Counts are doubles: exact up to 2^53, and an absurd shape cannot overflow them.
[[nodiscard]] double totalParameters(const ModelShape& shape);

/// The total without the experts that a token does not visit.
[[nodiscard]] double activeParameters(const ModelShape& shape);

/// Parameters that are looked up and never multiplied. A tied embedding is multiplied, as the output head.
[[nodiscard]] double lookupParameters(const ModelShape& shape);

/// Of one layer.
[[nodiscard]] double attentionParameters(const ModelShape& shape);
[[nodiscard]] double mlpParameters(const ModelShape& shape, double width);
[[nodiscard]] double routerParameters(const ModelShape& shape);

} // namespace shardwise
