#pragma once

#include "core/learn/Exercises.h"

#include <QByteArray>

namespace shardwise::io {

/// A seed's exercises as a self-contained HTML page, or with `answers` the answer key.
[[nodiscard]] QByteArray exerciseSheet(int seed, Subject subject, bool answers);

} // namespace shardwise::io
