#pragma once

#include "core/learn/Exercises.h"

#include <QByteArray>

namespace shardwise::io {

/// A seed's exercises as a page of HTML that needs no other file, or with `answers` its answer key.
[[nodiscard]] QByteArray exerciseSheet(int seed, Subject subject, bool answers);

} // namespace shardwise::io
