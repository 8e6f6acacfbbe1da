#pragma once

#include "core/tensor/ShardedPass.h"
#include "io/Words.h"

#include <QJsonObject>
#include <QStringList>

namespace shardwise::io {

[[nodiscard]] Words<Split> splitWords();

[[nodiscard]] QJsonObject toJson(const ShardedPass& pass);

} // namespace shardwise::io
