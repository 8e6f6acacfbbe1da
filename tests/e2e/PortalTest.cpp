#include "platform/DesktopWatcher.h"
#include "platform/ScreenSaver.h"
#include "support/VirtualDesktop.h"

#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDBusContext>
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

class FakeScreenSaver : public QObject, protected QDBusContext {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    QString caller;

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the service's own name.
    uint Inhibit(const QString& /*application*/, const QString& /*reason*/)
    {
        caller = message().service();
        return 1;
    }
};

class PortalTest : public QObject {
    Q_OBJECT

    test::VirtualDesktop m_session;
    QString m_address;

private slots:
    void initTestCase()
    {
        if (!test::VirtualDesktop::missing({"dbus-daemon"}).isEmpty())
            QSKIP("dbus-daemon is not installed.");
        QVERIFY(m_session.startBus());
        m_address = m_session.environment().value("DBUS_SESSION_BUS_ADDRESS");
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_address.toUtf8());
        qunsetenv("XDG_CURRENT_DESKTOP");
    }

    void holdsTheScreenSaverOffUntilItLetsGo()
    {
        FakeScreenSaver saver;
        QDBusConnection bus = QDBusConnection::connectToBus(m_address, "saver");
        QVERIFY(bus.registerObject("/org/freedesktop/ScreenSaver", &saver, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver"));

        auto inhibition = inhibitScreenSaver();
        QTRY_VERIFY(!saver.caller.isEmpty());
        QVERIFY(bus.interface()->isServiceRegistered(saver.caller));
        inhibition.reset();
        QTRY_VERIFY(!bus.interface()->isServiceRegistered(saver.caller));
    }

    void followsTheDesktopLive()
    {
        qRegisterMetaType<Groups>("Groups");
        qDBusRegisterMetaType<Groups>();
        FakePortal portal;
        QDBusConnection bus = QDBusConnection::connectToBus(m_address, "portal");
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

        emit portal.SettingChanged("org.freedesktop.appearance", "contrast", QDBusVariant(1U));
        QTRY_VERIFY(desktop.wishes().highContrast);
        emit portal.SettingChanged("org.freedesktop.appearance", "contrast", QDBusVariant(0U));
        QTRY_VERIFY(!desktop.wishes().highContrast);
        emit portal.SettingChanged("org.gnome.desktop.a11y.interface", "high-contrast", QDBusVariant(true));
        QTRY_VERIFY(desktop.wishes().highContrast);
        emit portal.SettingChanged("org.gnome.desktop.interface", "text-scaling-factor", QDBusVariant(1.5));
        QTRY_COMPARE(desktop.wishes().textScale, 1.5);
    }
};

QTEST_GUILESS_MAIN(PortalTest)
#include "PortalTest.moc"
