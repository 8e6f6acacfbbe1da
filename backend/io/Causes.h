#pragma once

#include "core/Units.h"

#include <QJsonValue>
#include <QStringList>

/// The causes of an `InputError` that several readers share.
namespace shardwise::io::cause {

[[nodiscard]] QString empty();
[[nodiscard]] QString tooLarge(Bytes limit);
[[nodiscard]] QString noFolder();
[[nodiscard]] QString notOneOf(const QString& typed, const QStringList& choices);
[[nodiscard]] QString badNumber(const QString& typed, Range allowed, bool whole);
[[nodiscard]] QString parametersOutOfRange(double parameters);

// Causes for JSON input.
[[nodiscard]] QString notAnObject();
[[nodiscard]] QString missing(const QString& key);
[[nodiscard]] QString notText(const QString& key);
[[nodiscard]] QString tooLong(const QString& key, int characters);
[[nodiscard]] QString notAFlag(const QString& key, const QJsonValue& found);
[[nodiscard]] QString badNumber(const QString& key, const QJsonValue& found, Range allowed, bool whole);

} // namespace shardwise::io::cause
