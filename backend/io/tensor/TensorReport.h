#pragma once

#include "core/tensor/ShardedPass.h"
#include "io/Words.h"
#include "io/settings/SettingTable.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace shardwise::io {

[[nodiscard]] Words<Split> splitWords();
/// The options of `shardwise-cli tensor`. The first is required.
[[nodiscard]] SettingTable tensorSettings(TensorSetup& setup);

[[nodiscard]] QJsonArray arrayOf(const Numbers& numbers);
[[nodiscard]] QJsonArray rowsOf(const Grid& grid);
[[nodiscard]] QJsonObject toJson(const ShardedPass& pass);

} // namespace shardwise::io
