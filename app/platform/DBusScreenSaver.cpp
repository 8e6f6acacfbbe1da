#include "platform/ScreenSaver.h"
#include "text/Tr.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

/// The desktop lifts an inhibition when the connection that asked for it closes, so each has its own.
/// That also covers an answer that is still on its way, and a crash.
class Inhibition : public QObject {
public:
    Inhibition()
    {
        const QString service = u"org.freedesktop.ScreenSaver"_s;
        QDBusMessage call =
            QDBusMessage::createMethodCall(service, u"/org/freedesktop/ScreenSaver"_s, service, u"Inhibit"_s);
        call << u"Shardwise"_s << Tr::tr("Presenting");
        connect(new QDBusPendingCallWatcher(m_bus.asyncCall(call), this), &QDBusPendingCallWatcher::finished,
                this, [this](QDBusPendingCallWatcher* reply) {
                    if (reply->isError())
                        askPortal();
                    reply->deleteLater();
                });
    }

    ~Inhibition() override { QDBusConnection::disconnectFromBus(m_bus.name()); }
    Q_DISABLE_COPY_MOVE(Inhibition)

private:
    void askPortal() const
    {
        constexpr uint idleFlag = 8;
        QDBusMessage call = QDBusMessage::createMethodCall(u"org.freedesktop.portal.Desktop"_s,
                                                           u"/org/freedesktop/portal/desktop"_s,
                                                           u"org.freedesktop.portal.Inhibit"_s, u"Inhibit"_s);
        m_bus.send(call << QString() << idleFlag << QVariantMap{{u"reason"_s, Tr::tr("Presenting")}});
    }

    QDBusConnection m_bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, u"screen-saver"_s);
};

} // namespace

std::unique_ptr<QObject> inhibitScreenSaver()
{
    return std::make_unique<Inhibition>();
}

} // namespace shardwise
