#include "Screenshot.h"
#include "WindowOptions.h"
#include "cli/Arguments.h"
#include "platform/DesktopWatcher.h"
#include "platform/FocusEcho.h"
#include "platform/ScreenSaver.h"
#include "platform/WidgetFilePicker.h"
#include "text/Tr.h"
#include "viewmodels/shell/Session.h"

#include <QApplication>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <QSettings>

using namespace Qt::StringLiterals;
using namespace shardwise;

namespace {

/// Without a display Qt would abort before --help or --screenshot had their turn.
bool fallBackToOffscreen()
{
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
        && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        return qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    return false;
}

int showWindow(const WindowOptions& options)
{
    QSettings settings;
    Desktop desktop;
    watchDesktop(desktop);
    echoFocusOnActivation();
    Preferences preferences(settings, desktop, options.preferences);
    WidgetFilePicker filePicker;
    Session session(&preferences, &filePicker);
    session.scenario()->restore(options.workspace.scene.scenario);
    session.history()->clear();
    session.director()->setScreenIndex(static_cast<int>(options.workspace.scene.view.screen));

    std::unique_ptr<QObject> inhibition;
    QObject::connect(session.presenter(), &Presenter::activeChanged, &session, [&] {
        inhibition.reset();
        if (session.presenter()->active())
            inhibition = inhibitScreenSaver();
    });

    QQmlApplicationEngine engine;
    engine.addImportPath(u":/qt/qml"_s);
    engine.setInitialProperties({{u"session"_s, QVariant::fromValue(&session)},
                                 {u"fullScreenAllowed"_s, options.screenshot.isEmpty()},
                                 {u"width"_s, options.size.width()},
                                 {u"height"_s, options.size.height()}});
    engine.load(QUrl(u"qrc:/qt/qml/Shardwise/Screens/Main.qml"_s));
    auto* window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
    if (window == nullptr)
        return EXIT_FAILURE;

    if (!options.workspacePath.isEmpty())
        session.workspace()->adopt(options.workspace, options.workspacePath);
    if (options.present)
        session.presenter()->start(true);
    if (options.evaluate)
        emit session.evaluationRequested();
    if (!options.screenshot.isEmpty())
        saveWhenSettled(*window, session, options.screenshot);
    return QApplication::exec();
}

} // namespace

int main(int argc, char* argv[])
{
    const bool noDisplay = fallBackToOffscreen();
    const QApplication application(argc, argv);
    cli::setUpApplication();
    QApplication::setApplicationDisplayName(u"Shardwise"_s);
    QApplication::setDesktopFileName(u"shardwise"_s);
    QApplication::setWindowIcon(QIcon(u":/shardwise.png"_s));

    const auto options = readWindowOptions(QApplication::arguments());
    if (!options)
        return options.error();
    if (noDisplay && options->screenshot.isEmpty()) {
        return cli::complain(
            Tr::tr("There is no display to open a window on. Add --screenshot FILE.png for a "
                   "picture, or use the command line: shardwise-cli --help."));
    }
    return showWindow(*options);
}
