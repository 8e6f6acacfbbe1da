#pragma once

#include "text/InputError.h"

#include <QJsonObject>

namespace shardwise::io {

/// One JSON object as people save and paste it. Comments, trailing commas, Python's NaN and Infinity,
/// a code fence and the class name that transformers prints before a config are all passed over.
[[nodiscard]] Read<QJsonObject> readJsonObject(const QString& text, const QString& source);

/// A data file that is compiled into the program.
[[nodiscard]] QJsonObject builtInCatalogue(const QString& name);

/// A value as it stands in JSON, for a message.
[[nodiscard]] QString jsonSpelling(const QJsonValue& value);

} // namespace shardwise::io
