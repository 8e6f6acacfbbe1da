#pragma once

#include <functional>

namespace shardwise {

/// A progress callback. It receives the fraction done, and returns false to cancel.
using Watcher = std::function<bool(double)>;

} // namespace shardwise
