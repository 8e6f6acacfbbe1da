#pragma once

#include <QMap>
#include <QString>

namespace shardwise::text {

/// What a lesson can point at on Decide (0), Tensor (1) or Cluster (2): each part's key, and what it is
/// called.
[[nodiscard]] QMap<QString, QString> pointable(int screen);

/// Each term and its meaning, in alphabetical order.
[[nodiscard]] QList<std::pair<QString, QString>> glossary();

} // namespace shardwise::text
