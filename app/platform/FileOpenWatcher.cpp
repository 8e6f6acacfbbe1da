#include "platform/FileOpenWatcher.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace shardwise {

FileOpenWatcher::FileOpenWatcher()
{
    QCoreApplication::instance()->installEventFilter(this);
}

void FileOpenWatcher::passTo(std::function<void(const QUrl&)> open)
{
    m_open = std::move(open);
    pass();
}

bool FileOpenWatcher::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::FileOpen)
        return false;
    m_waiting = static_cast<QFileOpenEvent*>(event)->url();
    pass();
    return true;
}

void FileOpenWatcher::pass()
{
    if (m_open && !m_waiting.isEmpty())
        m_open(std::exchange(m_waiting, {}));
}

} // namespace shardwise
