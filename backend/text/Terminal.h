#pragma once

#include <QStringList>

/// Lines laid out for a terminal.
namespace shardwise::text {

/// A numbered title, and its sentence on the next line. Steps count from 1.
[[nodiscard]] QStringList stepLines(int step, const QString& title, const QString& sentence);

/// Rows of equally many cells, indented and lined up.
[[nodiscard]] QStringList columns(const QList<QStringList>& rows);

} // namespace shardwise::text
