#pragma once

#include "core/InputError.h"

#include <QString>

namespace shardwise::text {

/// "source: cause, and what would be right". Safe to print on a terminal, whatever the input held.
[[nodiscard]] QString describe(const InputError& error);

/// A user's text on one line, without control characters and cut to a readable length.
[[nodiscard]] QString excerpt(const std::string& usersText, int longest = 40);

} // namespace shardwise::text
