#pragma once

#include <QString>

class QQuickWindow;

namespace shardwise {

class Session;

/// Saves the window as a PNG once its walk is over and nothing moves, then ends the application.
void saveWhenSettled(QQuickWindow& window, const Session& session, const QString& path);

} // namespace shardwise
