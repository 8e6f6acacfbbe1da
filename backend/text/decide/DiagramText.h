#pragma once

#include "core/decide/Decision.h"

#include <QString>

namespace shardwise::text {

/// What the verdict's diagram shows, for someone who cannot see it.
[[nodiscard]] QString figureDescription(const Decision& decision);

/// Describes one GPU in a diagram without TP and PP.
[[nodiscard]] QString figurePart(const Decision& decision, int replica);

/// "24.2 weights + 3.0 gradients + 18.2 optimizer = 45.4 GiB".
[[nodiscard]] QString stateSum(const ModelState& state);

} // namespace shardwise::text
