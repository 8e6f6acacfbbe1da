#pragma once

#include <QJsonValue>

#include <cmath>
#include <optional>

namespace shardwise::io {

[[nodiscard]] inline bool isSet(const QJsonValue& value)
{
    return !value.isNull() && !value.isUndefined();
}

/// An integer, so that a round figure is not printed with an exponent.
[[nodiscard]] inline QJsonValue whole(double value)
{
    return static_cast<qint64>(std::llround(value));
}

/// An unknown value is written as null, never as 0.
template <typename Value>
[[nodiscard]] QJsonValue orNull(const std::optional<Value>& value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

} // namespace shardwise::io
