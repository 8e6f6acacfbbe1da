#pragma once

#include "viewmodels/shell/Desktop.h"

namespace shardwise {

/// Keeps `desktop` up to date for as long as it lives. Never waits for the desktop to answer.
void watchDesktop(Desktop& desktop);

/// Follows the colour scheme on Windows and macOS. Qt tells it from version 6.5.
void watchStyleHints(Desktop& desktop);

} // namespace shardwise
