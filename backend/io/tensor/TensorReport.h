#pragma once

#include "core/tensor/ShardedPass.h"
#include "io/Words.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace shardwise::io {

[[nodiscard]] Words<Split> splitWords();

[[nodiscard]] QJsonArray arrayOf(const Numbers& numbers);
[[nodiscard]] QJsonArray rowsOf(const Grid& grid);
[[nodiscard]] QJsonObject toJson(const ShardedPass& pass);

} // namespace shardwise::io
