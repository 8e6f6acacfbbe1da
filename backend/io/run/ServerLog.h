#pragma once

#include <QList>
#include <QString>

namespace shardwise::io {

/// What one line of vLLM's log states, as keys with their values. Its arguments come under their own names,
/// and its figures and errors after "log.".
[[nodiscard]] QList<std::pair<QString, QString>> serverKeysIn(QStringView line);

} // namespace shardwise::io
