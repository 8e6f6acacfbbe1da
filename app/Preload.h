#pragma once

class QQmlComponent;

namespace shardwise {

/// Returns once the component has loaded, and spends the wait on opening the fonts of the first screen.
/// A font belongs to the thread that opens it, so no other thread can do this.
void openFontsWhileLoading(const QQmlComponent& component);

} // namespace shardwise
