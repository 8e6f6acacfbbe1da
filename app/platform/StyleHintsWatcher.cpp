#include "platform/DesktopWatcher.h"

#include <QGuiApplication>
#include <QStyleHints>

namespace shardwise {

void watchStyleHints([[maybe_unused]] Desktop& desktop)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto follow = [&desktop](Qt::ColorScheme scheme) {
        desktop.setWishes({.dark = scheme == Qt::ColorScheme::Dark});
    };
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, &desktop, follow);
    follow(QGuiApplication::styleHints()->colorScheme());
#endif
}

#ifndef Q_OS_LINUX
void watchDesktop(Desktop& desktop)
{
    watchStyleHints(desktop);
}
#endif

} // namespace shardwise
