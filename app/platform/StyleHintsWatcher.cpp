#include "platform/DesktopWatcher.h"
#include "platform/LessMotion.h"

#include <QGuiApplication>
#include <QStyleHints>

namespace shardwise {

void watchStyleHints([[maybe_unused]] Desktop& desktop)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto follow = [&desktop](Qt::ColorScheme scheme) {
        Desktop::Wishes wishes = desktop.wishes();
        wishes.dark = scheme == Qt::ColorScheme::Dark;
        desktop.setWishes(wishes);
    };
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, &desktop, follow);
    follow(QGuiApplication::styleHints()->colorScheme());
#endif
}

#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
void watchDesktop(Desktop& desktop)
{
    watchStyleHints(desktop);
    // The setting is changed in another program, so it is read again whenever this one comes back.
    const auto follow = [&desktop] {
        Desktop::Wishes wishes = desktop.wishes();
        wishes.reducedMotion = systemPrefersLessMotion();
        desktop.setWishes(wishes);
    };
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &desktop, follow);
    follow();
}
#endif

} // namespace shardwise
