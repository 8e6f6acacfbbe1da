#pragma once

#include "core/cost/LayerSteps.h"

#include <QJsonObject>

namespace shardwise::io {

/// What `block --json` prints of a layer's steps. docs/command-line.md has the keys.
[[nodiscard]] QJsonObject toJson(const std::vector<LayerStep>& steps);

} // namespace shardwise::io
