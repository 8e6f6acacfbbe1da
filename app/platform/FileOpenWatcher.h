#pragma once

#include <QObject>
#include <QUrl>

#include <functional>

namespace shardwise {

/// macOS hands over a double-clicked file as an event, which can come before the window is ready.
class FileOpenWatcher : public QObject {
public:
    FileOpenWatcher();

    /// Calls `open` for a file that has already come, and for each later one.
    void passTo(std::function<void(const QUrl&)> open);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void pass();

    std::function<void(const QUrl&)> m_open;
    QUrl m_waiting;
};

} // namespace shardwise
