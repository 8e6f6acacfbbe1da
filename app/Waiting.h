#pragma once

#include <QAbstractEventDispatcher>
#include <QEventLoop>

#include <functional>

namespace shardwise {

/// Handles events until `busy` is false. Without GLib, `processEvents` would sleep on after the event that
/// ends it.
inline void waitWhile(const std::function<bool()>& busy)
{
    QEventLoop loop;
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock, &loop,
                     [&] {
                         if (!busy())
                             loop.quit();
                     });
    if (busy())
        loop.exec();
}

} // namespace shardwise
