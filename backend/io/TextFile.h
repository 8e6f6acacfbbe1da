#pragma once

#include "text/InputError.h"

#include <QRegularExpression>
#include <QString>

#include <functional>
#include <vector>

namespace shardwise::io {

/// What a message calls the file: its path, or "standard input" for "-".
[[nodiscard]] QString sourceName(const QString& path);

/// Reads a file, or standard input for "-", as `decodeText` does. Never reads far past `limit`.
[[nodiscard]] Read<QString> readTextFile(const QString& path, Bytes limit);

/// All or nothing: after a failure or a kill, the old file is whole.
[[nodiscard]] Read<void> writeFile(const QString& path, const QByteArray& bytes);

/// The same for several. None is replaced until all are on the disk.
[[nodiscard]] Read<void> writeFiles(const std::vector<std::pair<QString, QByteArray>>& files);

/// UTF-8, unless a byte-order mark or JSON's opening brace shows UTF-16 or UTF-32.
[[nodiscard]] QString decodeText(const QByteArray& bytes);

/// Lines end in LF, spaces of every width are plain ones, and characters of no width are gone.
[[nodiscard]] QString plainText(QString text);

/// Replaces each match with what `with` gives for it. QString::replace is quadratic in the number of matches.
[[nodiscard]] QString replaceEach(const QString& text, const QRegularExpression& pattern,
                                  const std::function<QString(const QRegularExpressionMatch&)>& with);

} // namespace shardwise::io
