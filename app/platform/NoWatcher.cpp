#include "platform/DesktopWatcher.h"

namespace shardwise {

// Outside Linux the desktop's settings are not read, and "System" means light with full motion.
void watchDesktop(Desktop& /*desktop*/) {}

} // namespace shardwise
