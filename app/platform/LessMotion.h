#pragma once

namespace shardwise {

/// The system's setting on Windows and macOS, which Qt does not tell.
[[nodiscard]] bool systemPrefersLessMotion();

} // namespace shardwise
