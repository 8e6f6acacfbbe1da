#pragma once

#include "text/learn/ResultText.h"

#include <QDate>

namespace shardwise::io {

/// A page of HTML to hand in.
[[nodiscard]] QByteArray resultPage(const text::Result& result, const QString& student, QDate day);

} // namespace shardwise::io
