#include "Screenshot.h"

#include "cli/Arguments.h"
#include "io/TextFile.h"
#include "viewmodels/Session.h"

#include <QBuffer>
#include <QQuickWindow>
#include <QTimer>

#include <utility>

using namespace std::chrono_literals;

namespace shardwise {
namespace {

/// This long without a frame means that every animation has ended.
constexpr auto stillness = 250ms;

int save(const QImage& picture, const QString& path)
{
    QBuffer png;
    picture.save(&png, "png");
    const Read<void> written = io::writeFile(path, png.data());
    return written ? cli::exitAnswered : cli::complain(written.error());
}

} // namespace

void saveWhenSettled(QQuickWindow& window, const Session& session, const QString& path)
{
    auto* still = new QTimer(&window);
    still->setInterval(stillness);
    QObject::connect(&window, &QQuickWindow::frameSwapped, still, qOverload<>(&QTimer::start));
    // Frames also pause on a busy machine, so the picture has to come out the same twice.
    still->callOnTimeout([&window, &session, path, still, picture = QImage()]() mutable {
        if (session.playing())
            return;
        const QImage before = std::exchange(picture, window.grabWindow());
        if (picture != before)
            return;
        still->deleteLater();
        QCoreApplication::exit(save(picture, path));
    });
}

} // namespace shardwise
