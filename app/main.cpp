#include "Preload.h"
#include "Screenshot.h"
#include "SlideExport.h"
#include "Waiting.h"
#include "WindowOptions.h"
#include "cli/Arguments.h"
#include "platform/DesktopWatcher.h"
#include "platform/FileOpenWatcher.h"
#include "platform/FocusEcho.h"
#include "platform/ScreenSaver.h"
#include "platform/WidgetFilePicker.h"
#include "text/Language.h"
#include "text/Tr.h"
#include "viewmodels/Session.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIcon>
#include <QLoggingCategory>
#include <QOpenGLContext>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickWindow>
#include <QSettings>
#include <QStandardPaths>
#include <QThreadPool>

#include <future>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace Qt::StringLiterals;
using namespace shardwise;

namespace {

/// Without a display Qt would abort, though --help and --screenshot need none.
bool fallBackToOffscreen()
{
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
        && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        return qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    return false;
}

bool drawsInSoftware()
{
    return qgetenv("QT_QUICK_BACKEND") == "software";
}

/// Qt Quick would abort on a display that promises OpenGL and has no driver for it.
bool hasDriver(QSGRendererInterface::GraphicsApi api)
{
    return api != QSGRendererInterface::OpenGL || drawsInSoftware() || QOpenGLContext().create();
}

/// Goes on with what the last window left unsaved, unless the options set up something else.
void keepUnsavedWork(Session& session, const WindowOptions& options)
{
    Recovery& recovery = *session.recovery();
    recovery.keepIn(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u"/recovery"_s);
    // A logout may end the program without asking.
    QObject::connect(qApp, &QGuiApplication::commitDataRequest, &recovery, &Recovery::keepNow);
    if (options.setsInputs || options.lecture)
        return;
    recovery.goOn(options.origin);
    waitWhile([&session] { return session.workspace()->reading(); });
    session.director()->setScreen(options.screen);
}

int showWindow(const WindowOptions& options)
{
    FileOpenWatcher openedFiles;
    QSettings settings;
    Desktop desktop;
    Preferences preferences(settings, desktop, options.preferences);
    text::attachUnits();
    text::installLanguage(preferences.shownLanguage());

    // The graphics driver and the fonts load on other threads while the QML does. They read the default
    // locale, so it has to be set before this.
    auto canDraw = std::async(std::launch::async, hasDriver, QQuickWindow::graphicsApi());
    [[maybe_unused]] const auto fonts =
        std::async(std::launch::async, [] { return QFontDatabase::families(); });

    // The engine goes first, as the window's files take the longest to load. No window may be made before the
    // driver has answered.
    WidgetFilePicker filePicker;
    std::optional<Session> ownSession;
    QQmlEngine engine;
    engine.addImportPath(u":/qt/qml"_s);
    const QUrl mainFile(u"qrc:/qt/qml/Shardwise/Screens/Main.qml"_s);
    QQmlComponent shell(&engine, mainFile, QQmlComponent::Asynchronous);

    watchDesktop(desktop);
    echoFocusOnActivation();
    Session& session = ownSession.emplace(&preferences, &filePicker, options.workspace.scene);
    if (options.screenshot.isEmpty())
        keepUnsavedWork(session, options);

    // The first window sets up the scene graph and the window system. This one is never shown.
    if (drawsInSoftware())
        QQuickWindow().create();
    openFontsWhileLoading(shell);
    const QQmlComponent firstScreen(&engine, mainFile.resolved(session.director()->current().source()),
                                    QQmlComponent::Asynchronous);
    if (!canDraw.get())
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);

    std::unique_ptr<QObject> inhibition;
    QObject::connect(session.presenter(), &Presenter::activeChanged, &session, [&] {
        inhibition.reset();
        if (session.presenter()->active())
            inhibition = inhibitScreenSaver();
    });
    QObject::connect(&session, &Session::retranslated, &engine, &QQmlEngine::retranslate);
    const std::unique_ptr<QObject> root(
        shell.createWithInitialProperties({{u"session"_s, QVariant::fromValue(&session)},
                                           {u"fullScreenAllowed"_s, options.screenshot.isEmpty()},
                                           {u"width"_s, options.size.width()},
                                           {u"height"_s, options.size.height()}}));
    auto* window = qobject_cast<QQuickWindow*>(root.get());
    if (window == nullptr)
        return cli::complain(shell.errorString());

    // Reading a picture loads every image plugin, which can wait until the window is up.
    QObject::connect(
        window, &QQuickWindow::frameSwapped, qApp,
        [] { QApplication::setWindowIcon(QIcon(u":/shardwise.png"_s)); },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));

    if (options.origin && !session.recovery()->wentOn())
        session.workspace()->adopt(options.workspace, *options.origin);
    session.announcer()->append(session.recovery()->greeting());
    if (!options.lessonPath.isEmpty()) {
        session.learn()->openLesson(options.lessonPath);
        waitWhile([&session] { return session.learn()->isReading(); });
    }
    if (!options.assignmentPath.isEmpty()) {
        session.director()->setScreen(learnFormat().key);
        session.learn()->homework()->openFiles({options.assignmentPath});
    }
    if (options.lecture && options.present)
        session.workspace()->openLecture();
    else if (options.lecture)
        session.editLecture();
    if (options.present)
        session.presenter()->start(options.lessonPath.isEmpty());
    openedFiles.passTo([window](const QUrl& file) {
        QMetaObject::invokeMethod(window, "openWorkspace", Q_ARG(QUrl, file));
    });
    if (options.evaluate)
        emit session.evaluationRequested();
    if (!options.screenshot.isEmpty())
        saveWhenSettled(*window, session, options.screenshot);
    return QApplication::exec();
}

} // namespace

int main(int argc, char* argv[])
{
#ifdef __GLIBC__
    // The start allocates tens of megabytes, and each small growth of the heap is a system call.
    mallopt(M_TOP_PAD, 4 << 20);
#endif
    // Orca 48 asks again and again about items that have just gone, and Qt warns of each question.
    QLoggingCategory::setFilterRules(QStringLiteral("qt.accessibility.atspi.warning=false"));
    // Compiling each binding after its third call, as Qt does, costs the start more than it ever saves.
    if (!qEnvironmentVariableIsSet("QV4_JIT_CALL_THRESHOLD"))
        qputenv("QV4_JIT_CALL_THRESHOLD", "1000");
    const bool noDisplay = fallBackToOffscreen();
    // The second core would be idle while Qt connects to the display.
    [[maybe_unused]] const auto libraries = std::async(std::launch::async, loadLibraries);
    const QApplication application(argc, argv);
    cli::setUpApplication();
    QApplication::setApplicationDisplayName(u"Shardwise"_s);
    QApplication::setDesktopFileName(u"shardwise"_s);

    const auto options = readWindowOptions(QApplication::arguments());
    if (!options)
        return options.error();
    if (noDisplay && !options->isErrand()) {
        return cli::complain(
            Tr::tr("There is no display to open a window on. Add --screenshot FILE.png for a "
                   "picture, or use the command line: shardwise-cli --help."));
    }
    const int exitCode = options->slidesPath.isEmpty() ? showWindow(*options) : exportSlides(*options);
    // The window and the settings are closed. Qt would now wait for a read whose result nobody wants.
    if (QThreadPool::globalInstance()->activeThreadCount() > 0)
        std::_Exit(exitCode);
    return exitCode;
}
