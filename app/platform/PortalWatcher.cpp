#include "platform/DesktopWatcher.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusMetaType>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QDBusVariant>
#include <QGuiApplication>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop"_L1;
constexpr auto portalPath = "/org/freedesktop/portal/desktop"_L1;
constexpr auto settingsInterface = "org.freedesktop.portal.Settings"_L1;

constexpr auto appearanceGroup = "org.freedesktop.appearance"_L1;
constexpr auto gnomeGroup = "org.gnome.desktop.interface"_L1;
constexpr auto gnomeAccessGroup = "org.gnome.desktop.a11y.interface"_L1;
constexpr auto kdeGroup = "org.kde.kdeglobals.KDE"_L1;
constexpr auto kdeAnimationKey = "AnimationDurationFactor"_L1;

using Groups = QMap<QString, QVariantMap>;

/// On X11, GNOME's text size is also part of the font DPI, by which Qt has already scaled the whole window.
double scaleAlreadyApplied()
{
    const QScreen* screen = QGuiApplication::primaryScreen();
    return screen != nullptr && QGuiApplication::platformName() == u"xcb" ? screen->devicePixelRatio() : 1;
}

/// Follows the desktop portal's settings, where GNOME and KDE publish their own beside the standard ones.
class PortalWatcher : public QObject {
    Q_OBJECT

public:
    explicit PortalWatcher(Desktop& desktop) : QObject(&desktop), m_desktop(desktop)
    {
        readKdeGlobals();

        qDBusRegisterMetaType<Groups>();
        qRegisterMetaType<QDBusVariant>(); // The connection looks the slot's types up by name.
        QDBusConnection bus = QDBusConnection::sessionBus();
        bus.connect(portalService, portalPath, settingsInterface, u"SettingChanged"_s, this,
                    SLOT(setValue(QString, QString, QDBusVariant)));
        QDBusMessage call =
            QDBusMessage::createMethodCall(portalService, portalPath, settingsInterface, u"ReadAll"_s);
        call << QStringList{appearanceGroup, gnomeGroup, gnomeAccessGroup, kdeGroup};
        connect(new QDBusPendingCallWatcher(bus.asyncCall(call), this), &QDBusPendingCallWatcher::finished,
                this, &PortalWatcher::takeReply);
    }

private slots:
    void setValue(const QString& group, const QString& key, const QDBusVariant& value)
    {
        m_groups[group][key] = value.variant();
        publish();
    }

private:
    /// KDE without a portal.
    void readKdeGlobals()
    {
        const QString path = QStandardPaths::locate(QStandardPaths::GenericConfigLocation, u"kdeglobals"_s);
        if (path.isEmpty() || !qEnvironmentVariable("XDG_CURRENT_DESKTOP").contains(u"KDE"))
            return;
        m_groups[kdeGroup][kdeAnimationKey] =
            QSettings(path, QSettings::IniFormat).value("KDE/"_L1 + kdeAnimationKey, 1);
        publish();
    }

    void takeReply(QDBusPendingCallWatcher* call)
    {
        call->deleteLater();
        const QDBusPendingReply<Groups> reply = *call;
        if (!reply.isValid())
            return;
        m_groups.insert(reply.value());
        publish();
    }

    void publish()
    {
        const QVariantMap appearance = m_groups.value(appearanceGroup);
        const QVariantMap gnome = m_groups.value(gnomeGroup);
        m_desktop.setWishes(
            {.dark = appearance.value(u"color-scheme"_s).toInt() == 1,
             .highContrast = appearance.value(u"contrast"_s).toInt() == 1
                             || m_groups.value(gnomeAccessGroup).value(u"high-contrast"_s).toBool(),
             .reducedMotion = appearance.value(u"reduced-motion"_s).toInt() == 1
                              || !gnome.value(u"enable-animations"_s, true).toBool()
                              || m_groups.value(kdeGroup).value(kdeAnimationKey, 1).toDouble() == 0,
             .textScale = gnome.value(u"text-scaling-factor"_s, 1).toDouble() / scaleAlreadyApplied()});
    }

    Desktop& m_desktop;
    Groups m_groups;
};

} // namespace

void watchDesktop(Desktop& desktop)
{
    new PortalWatcher(desktop);
}

} // namespace shardwise

#include "PortalWatcher.moc"
