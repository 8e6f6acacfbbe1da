#pragma once

#include "viewmodels/shell/Announcer.h"

namespace shardwise {

/// Writes a file, and announces its name or the error. Returns whether it was written.
bool saveAndSay(Announcer& announcer, const QString& path, const QByteArray& bytes);

} // namespace shardwise
