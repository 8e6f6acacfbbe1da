#pragma once

class QQmlComponent;

namespace shardwise {

/// Loads the libraries behind the imports that the loader comes to last, so that it finds them in memory.
void loadPluginLibraries();

/// Returns once the component has loaded, and spends the wait on opening the fonts of the first screen.
/// A font belongs to the thread that opens it, so no other thread can do this.
void openFontsWhileLoading(const QQmlComponent& component);

} // namespace shardwise
