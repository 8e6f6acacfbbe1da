#include "platform/DesktopWatcher.h"
#include "support/VirtualDesktop.h"

#include <QDBusConnection>
#include <QDBusMetaType>
#include <QDBusVariant>
#include <QTest>

using namespace shardwise;

using Groups = QMap<QString, QVariantMap>;

/// The settings portal of a GNOME desktop with animations off.
class FakePortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

    // NOLINTBEGIN(readability-identifier-naming): the portal's own names.
public slots:
    static Groups ReadAll(const QStringList& /*groups*/)
    {
        return {{"org.gnome.desktop.interface", {{"enable-animations", false}}}};
    }

signals:
    void SettingChanged(const QString& group, const QString& key, const QDBusVariant& value);
    // NOLINTEND(readability-identifier-naming)
};

class PortalTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheDesktopLive()
    {
        if (!test::VirtualDesktop::missing({"dbus-daemon"}).isEmpty())
            QSKIP("dbus-daemon is not installed.");
        test::VirtualDesktop session;
        QVERIFY(session.startBus());
        const QString address = session.environment().value("DBUS_SESSION_BUS_ADDRESS");
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());
        qunsetenv("XDG_CURRENT_DESKTOP");

        qRegisterMetaType<Groups>("Groups");
        qDBusRegisterMetaType<Groups>();
        FakePortal portal;
        QDBusConnection bus = QDBusConnection::connectToBus(address, "portal");
        QVERIFY(bus.registerObject("/org/freedesktop/portal/desktop", &portal,
                                   QDBusConnection::ExportAllContents));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));

        // The portal answers from this thread, so getting past this line shows that nothing waited for it.
        Desktop desktop;
        watchDesktop(desktop);
        QTRY_VERIFY(desktop.wishes().reducedMotion);

        emit portal.SettingChanged("org.gnome.desktop.interface", "enable-animations", QDBusVariant(true));
        QTRY_VERIFY(!desktop.wishes().reducedMotion);
        emit portal.SettingChanged("org.kde.kdeglobals.KDE", "AnimationDurationFactor", QDBusVariant("0"));
        QTRY_VERIFY(desktop.wishes().reducedMotion);
        emit portal.SettingChanged("org.kde.kdeglobals.KDE", "AnimationDurationFactor", QDBusVariant("0.5"));
        QTRY_VERIFY(!desktop.wishes().reducedMotion);
        emit portal.SettingChanged("org.freedesktop.appearance", "reduced-motion", QDBusVariant(1U));
        QTRY_VERIFY(desktop.wishes().reducedMotion);
        emit portal.SettingChanged("org.freedesktop.appearance", "color-scheme", QDBusVariant(1U));
        QTRY_VERIFY(desktop.wishes().dark);
    }
};

QTEST_GUILESS_MAIN(PortalTest)
#include "PortalTest.moc"
