#pragma once

#include "core/model/ModelShape.h"

namespace shardwise {

/// A Llama-like dense shape of about this size, with a realistic depth and heads divisible by 8.
[[nodiscard]] ModelShape typicalShape(double parameters);

} // namespace shardwise
