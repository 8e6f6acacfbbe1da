#pragma once

#include "viewmodels/shell/Desktop.h"

namespace shardwise {

/// Keeps `desktop` up to date for as long as it lives. Never waits for the desktop to answer.
void watchDesktop(Desktop& desktop);

/// How that is done outside Linux. Qt tells the colour scheme from version 6.5, and not the wish for less
/// motion.
void watchStyleHints(Desktop& desktop);

} // namespace shardwise
