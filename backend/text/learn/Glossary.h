#pragma once

#include <QList>
#include <QString>

namespace shardwise::text {

/// Each term and its meaning, in alphabetical order.
[[nodiscard]] QList<std::pair<QString, QString>> glossary();

} // namespace shardwise::text
