#include "MainWindow.h"

#include "platform/ScreenSaver.h"

using namespace Qt::StringLiterals;

namespace shardwise {

MainWindow::MainWindow(Preferences& preferences, FilePicker& picker) : m_session(&preferences, &picker)
{
    QObject::connect(m_session.presenter(), &Presenter::activeChanged, &m_engine, [this] {
        m_inhibition.reset();
        if (m_session.presenter()->active())
            m_inhibition = inhibitScreenSaver();
    });
}

bool MainWindow::open(const Scene& scene, QVariantMap properties)
{
    m_session.scenario()->restore(scene.scenario);
    m_session.history()->clear();
    m_session.director()->setScreenIndex(static_cast<int>(scene.view.screen));

    properties.insert(u"session"_s, QVariant::fromValue(&m_session));
    m_engine.addImportPath(u":/qt/qml"_s);
    m_engine.setInitialProperties(properties);
    m_engine.load(QUrl(u"qrc:/qt/qml/Shardwise/Screens/Main.qml"_s));
    m_window = qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
    return m_window != nullptr;
}

bool MainWindow::replace(MainWindow& before)
{
    if (before.m_session.presenter()->active())
        before.m_session.presenter()->stop();
    const QRect place = before.window().geometry();
    if (!open(before.m_session.ownScene(), {{u"x"_s, place.x()},
                                            {u"y"_s, place.y()},
                                            {u"width"_s, place.width()},
                                            {u"height"_s, place.height()}}))
        return false;
    m_window->setWindowStates(before.window().windowStates());
    m_session.takeOver(before.m_session);
    QMetaObject::invokeMethod(m_window, "showLanguages");
    return true;
}

} // namespace shardwise
