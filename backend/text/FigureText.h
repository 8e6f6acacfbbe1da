#pragma once

#include "core/decision/Decision.h"

#include <QString>

namespace shardwise::text {

/// What the verdict's diagram shows, for someone who cannot see it.
[[nodiscard]] QString figureDescription(const Decision& decision);

/// One part of that diagram: a GPU, or with TP or PP a group of them.
[[nodiscard]] QString figurePart(const Decision& decision, int replica, int stage);

/// "24.2 weights + 3.0 gradients + 18.2 optimizer = 45.4 GiB".
[[nodiscard]] QString stateSum(const ModelState& state);

/// "layers 1–16".
[[nodiscard]] QString layerRange(LayerSpan span);

} // namespace shardwise::text
