#pragma once

#include "text/InputError.h"

#include <QJsonObject>

namespace shardwise::io {

/// Parses one JSON object leniently. It accepts comments, trailing commas, Python's NaN and Infinity, a code
/// fence, and the class name that transformers prints before a config.
[[nodiscard]] Read<QJsonObject> readJsonObject(const QString& text, const QString& source);
/// The same for a file, or for standard input if the path is "-".
[[nodiscard]] Read<QJsonObject> readJsonFile(const QString& path, Bytes limit);

/// A data file that is compiled into the program.
[[nodiscard]] QJsonObject builtInCatalogue(const QString& name);

/// The value as JSON text, for quoting in a message.
[[nodiscard]] QString jsonSpelling(const QJsonValue& value);

} // namespace shardwise::io
