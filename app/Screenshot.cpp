#include "Screenshot.h"

#include "cli/Arguments.h"
#include "text/Tr.h"
#include "viewmodels/shell/Session.h"

#include <QImageWriter>
#include <QQuickWindow>
#include <QSaveFile>
#include <QTimer>

using namespace std::chrono_literals;

namespace shardwise {
namespace {

/// This long without a frame means that every animation has ended.
constexpr auto stillness = 350ms;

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
    still->callOnTimeout([&window, &session, path, still] {
        if (session.playing())
            return;
        still->deleteLater();
        QCoreApplication::exit(save(window.grabWindow(), path));
    });
}

} // namespace shardwise
