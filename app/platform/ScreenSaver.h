#pragma once

#include <QObject>

#include <memory>

namespace shardwise {

/// Keeps the screen saver off for as long as the result lives. Never waits for the desktop to answer.
[[nodiscard]] std::unique_ptr<QObject> inhibitScreenSaver();

} // namespace shardwise
