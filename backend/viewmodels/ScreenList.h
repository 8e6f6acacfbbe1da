#pragma once

#include "viewmodels/screen/ScreenEntry.h"

namespace shardwise {

/// In the order of their tabs and keys.
[[nodiscard]] QList<ScreenEntry> builtInScreens();

} // namespace shardwise
