#include "platform/DesktopWatcher.h"
#include "viewmodels/shell/Announcer.h"

#include <QAccessible>
#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QStyleHints>
#include <QTest>

using namespace shardwise;

/// What Windows and macOS rely on. It needs Qt 6.8, and runs on any system.
class NewerQtTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (QT_VERSION < QT_VERSION_CHECK(6, 8, 0))
            QSKIP("Announcement events and the colour scheme need Qt 6.8.");
    }

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    void theColourSchemeIsFollowed()
    {
        Desktop desktop;
        watchStyleHints(desktop);
        QVERIFY(!desktop.wishes().dark);
        emit QGuiApplication::styleHints()->colorSchemeChanged(Qt::ColorScheme::Dark);
        QVERIFY(desktop.wishes().dark);
        emit QGuiApplication::styleHints()->colorSchemeChanged(Qt::ColorScheme::Unknown);
        QVERIFY(!desktop.wishes().dark);
    }

    void anAnnouncementIsSentAsQtsEvent()
    {
        static QStringList messages;
        QAccessible::installUpdateHandler([](QAccessibleEvent* event) {
            if (event->type() == QAccessible::Announcement && event->accessibleInterface() != nullptr)
                messages << static_cast<QAccessibleAnnouncementEvent*>(event)->message();
        });
        Announcer announcer;
        QQmlApplicationEngine engine;
        engine.addImportPath(":/qt/qml");
        engine.setInitialProperties({{"announcer", QVariant::fromValue(&announcer)}});
        engine.loadData(R"(
            import QtQuick
            import Shardwise.Controls
            import Shardwise.ViewModels
            Window {
                id: window
                required property Announcer announcer
                LiveRegion { announcer: window.announcer; byEvent: true }
            })");
        announcer.announce("It fits.");
        QTRY_COMPARE(messages, QStringList{"It fits."});
    }
#endif
};

QTEST_MAIN(NewerQtTest)
#include "NewerQtTest.moc"
