#pragma once

#include "core/tensor/ShardedPass.h"

#include <QJsonObject>
#include <QStringList>

namespace shardwise::io {

/// What command lines and files call each `Split`, in its order.
[[nodiscard]] QStringList splitKeys();

[[nodiscard]] QJsonObject toJson(const ShardedPass& pass);

} // namespace shardwise::io
