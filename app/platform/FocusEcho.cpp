#include "platform/FocusEcho.h"

#include <QAccessible>
#include <QGuiApplication>
#include <QTimer>
#include <QWindow>

using namespace std::chrono_literals;

namespace shardwise {

void echoFocusOnActivation()
{
    auto* delay = new QTimer(qGuiApp);
    delay->setInterval(150ms);
    delay->setSingleShot(true);
    QObject::connect(qGuiApp, &QGuiApplication::focusWindowChanged, delay, qOverload<>(&QTimer::start));
    delay->callOnTimeout([] {
        if (!QAccessible::isActive() || QGuiApplication::focusObject() == nullptr)
            return;
        QAccessibleEvent focus(QGuiApplication::focusObject(), QAccessible::Focus);
        QAccessible::updateAccessibility(&focus);
    });
}

} // namespace shardwise
