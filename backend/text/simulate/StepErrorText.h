#pragma once

#include "core/simulate/StepFault.h"

#include <QString>

namespace shardwise::text {

[[nodiscard]] QString causeOf(fault::BadStep fault);

} // namespace shardwise::text
