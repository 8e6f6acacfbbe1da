#pragma once

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// Signals `timeout` once, `interval` milliseconds after a `restart` or after `wanted` turns true.
/// QML's own Timer is an animation that pauses, and so stops and starts the clock that all animations share.
class Delay : public QTimer {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool wanted READ isActive WRITE setWanted)

public:
    explicit Delay(QObject* parent = nullptr) : QTimer(parent) { setSingleShot(true); }

    Q_INVOKABLE void restart() { start(); }
    void setWanted(bool wanted) { wanted ? start() : stop(); }
};

} // namespace shardwise
