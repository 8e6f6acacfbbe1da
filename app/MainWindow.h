#pragma once

#include "viewmodels/shell/Session.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace shardwise {

/// A session and the window that shows it, in one language.
class MainWindow {
public:
    MainWindow(Preferences& preferences, FilePicker& picker);

    /// Opens on this scene's scenario and screen. Returns false if the QML does not load.
    [[nodiscard]] bool open(const Scene& scene, QVariantMap properties);

    /// Opens in place of `before`, with its scene, bookmarks and lesson.
    [[nodiscard]] bool replace(MainWindow& before);

    [[nodiscard]] Session& session() { return m_session; }
    [[nodiscard]] QQuickWindow& window() const { return *m_window; }

private:
    Session m_session;
    QQmlApplicationEngine m_engine;
    QQuickWindow* m_window = nullptr;
    std::unique_ptr<QObject> m_inhibition;
};

} // namespace shardwise
