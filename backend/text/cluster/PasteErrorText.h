#pragma once

#include "core/cluster/PasteFault.h"

#include <QString>

namespace shardwise::text {

/// The cause, with the right command where there is one.
[[nodiscard]] QString causeOf(const fault::Paste& fault);

} // namespace shardwise::text
