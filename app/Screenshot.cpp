#include "Screenshot.h"

#include "cli/Arguments.h"
#include "text/Tr.h"
#include "viewmodels/shell/Session.h"

#include <QImageWriter>
#include <QQuickWindow>
#include <QSaveFile>
#include <QTimer>

#include <utility>

using namespace std::chrono_literals;

namespace shardwise {
namespace {

/// This long without a frame means that every animation has ended.
constexpr auto stillness = 250ms;

int save(const QImage& picture, const QString& path)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && QImageWriter(&file, "png").write(picture) && file.commit())
        return cli::exitAnswered;
    return cli::complain(Tr::tr("%1: it cannot be written (%2).").arg(path, file.errorString()));
}

} // namespace

void saveWhenSettled(QQuickWindow& window, const Session& session, const QString& path)
{
    auto* still = new QTimer(&window);
    still->setInterval(stillness);
    QObject::connect(&window, &QQuickWindow::frameSwapped, still, qOverload<>(&QTimer::start));
    // A busy machine is without frames too, so the picture has to come out the same twice.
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
