#pragma once

#include "core/model/ModelShape.h"
#include "io/model/ConfigFields.h"

namespace shardwise::io {

/// Appends the config's layers to a shape that has its hidden size, and sets its MLP's width.
void readLayers(ConfigFields& fields, ModelShape& shape);

} // namespace shardwise::io
