#pragma once

#include <QString>

#include <optional>

namespace shardwise::io {

/// The value of numbers joined by + - × ÷ and ^, with brackets. * and x multiply too, and / divides.
/// Empty if the text is anything else, or has no finite value.
[[nodiscard]] std::optional<double> evaluate(const QString& text);

} // namespace shardwise::io
