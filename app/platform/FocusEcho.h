#pragma once

namespace shardwise {

/// Tells the screen reader where the focus is each time a window becomes active.
/// Qt reports the focus before the window, so Orca would otherwise read only the title.
void echoFocusOnActivation();

} // namespace shardwise
