#pragma once

#include "core/plan/LayoutFault.h"

#include <QString>

namespace shardwise::text {

[[nodiscard]] QString causeOf(const fault::BadLayout& fault);

/// "TP 8 × PP 2": the axes that one replica spans.
[[nodiscard]] QString replicaName(const LayoutSettings& settings);

} // namespace shardwise::text
