#pragma once

#include "core/DocumentFault.h"

#include <QString>

namespace shardwise::text {

[[nodiscard]] QString causeOf(const fault::Document& fault);

} // namespace shardwise::text
