#pragma once

#include "core/plan/LayoutFault.h"

#include <QString>

namespace shardwise::text {

[[nodiscard]] QString causeOf(const fault::BadLayout& fault);

} // namespace shardwise::text
