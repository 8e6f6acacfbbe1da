#pragma once

#include "core/learn/Calculation.h"
#include "text/Question.h"

namespace shardwise::text {

[[nodiscard]] Question wordCalculation(const exercise::Calculation& exercise);

} // namespace shardwise::text
