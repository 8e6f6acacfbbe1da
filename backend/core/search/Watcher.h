#pragma once

#include <functional>

namespace shardwise {

/// Told now and then what share of the work is done. It answers whether to go on.
using Watcher = std::function<bool(double)>;

} // namespace shardwise
