#pragma once

#include "viewmodels/screen/ScreenEntry.h"

namespace shardwise {

/// The built-in screens, in the order of their tabs and shortcut keys.
[[nodiscard]] QList<ScreenEntry> builtInScreens();

} // namespace shardwise
