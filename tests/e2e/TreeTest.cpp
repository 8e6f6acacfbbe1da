#include "support/Samples.h"
#include "support/VirtualDesktop.h"

#include <QTest>

using namespace shardwise;

/// The real program's AT-SPI tree, as any screen reader gets it.
class TreeTest : public QObject {
    Q_OBJECT

private slots:
    void everyInteractiveItemHasARoleAndAName()
    {
        // Debian's own Python has pyatspi; the first on the path may be another.
        const QString python = "/usr/bin/python3";
        test::VirtualDesktop desktop;
        if (!test::VirtualDesktop::missing({"Xvfb", "dbus-daemon", "openbox", "xdotool"}).isEmpty()
            || !desktop.run(python,
                            {"-c", "import gi, importlib.util as u; exit(not u.find_spec('pyatspi'))"}))
            QSKIP("Needs Xvfb, dbus-daemon, openbox, xdotool and pyatspi.");

        desktop.environment().insert("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        QVERIFY(desktop.startDisplay());
        QVERIFY(desktop.startBus());
        desktop.start("openbox");
        desktop.start(WINDOW_PROGRAM, {"--reduce-motion", "--cluster",
                                       test::fixture("../../resources/clusters/a100-islands.txt")});
        QProcess& walker = desktop.start(python, {test::fixture("../e2e/walk_tree.py")});
        QVERIFY(walker.waitForFinished(240'000));
        QVERIFY2(walker.exitCode() == 0, qPrintable(desktop.outputOf(python).right(900)));
    }
};

QTEST_GUILESS_MAIN(TreeTest)
#include "TreeTest.moc"
