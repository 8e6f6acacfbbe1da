#pragma once

#include "viewmodels/shell/Desktop.h"

namespace shardwise {

/// Keeps `desktop` up to date for as long as it lives. Never waits for the desktop to answer.
void watchDesktop(Desktop& desktop);

} // namespace shardwise
