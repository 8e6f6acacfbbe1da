// Starts the real program and an empty Qt Quick Controls window in turn, on a private X display,
// and reads their frames from the scene graph's own log.

#include "benchmarks/Timing.h"
#include "support/Samples.h"
#include "support/VirtualDesktop.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QTextStream>
#include <QThread>

using namespace shardwise;

namespace {

constexpr int longestWait = 20'000;

struct Subject {
    QString name;
    QString program;
    QStringList arguments;
    int settleMilliseconds = 1000;
    QList<double> firstFrame;
    double resident = 0;
    qsizetype framesAtRest = 0;
};

double residentMebibytes(qint64 process)
{
    const QString status = test::readFile(QString("/proc/%1/status").arg(process));
    return QRegularExpression(R"(VmRSS:\s*(\d+))").match(status).captured(1).toDouble() / 1024;
}

bool measure(test::VirtualDesktop& desktop, Subject& subject)
{
    const auto frames = [&] {
        return desktop.outputOf(subject.program).count("frame rendered", Qt::CaseInsensitive);
    };
    QElapsedTimer clock;
    clock.start();
    QProcess& process = desktop.start(subject.program, subject.arguments);
    while (frames() == 0) {
        if (clock.hasExpired(longestWait))
            return false;
        QThread::msleep(2);
    }
    subject.firstFrame << static_cast<double>(clock.elapsed());

    // The wait for a window to settle takes most of this benchmark's time, so it is watched only once.
    if (subject.resident == 0) {
        QThread::msleep(subject.settleMilliseconds);
        const qsizetype settled = frames();
        QThread::msleep(test::fullOrShort(2000, 200));
        subject.framesAtRest = frames() - settled;
        subject.resident = residentMebibytes(process.processId());
    }
    process.kill();
    return process.waitForFinished();
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);
    test::VirtualDesktop desktop;
    if (!desktop.startDisplay() || !desktop.startBus()) {
        out << "This needs Xvfb and dbus-daemon.\n";
        return 1;
    }
    desktop.environment().insert("QT_LOGGING_RULES", "qt.scenegraph.time.renderloop.debug=true");

    const int rounds = test::fullOrShort(21, 5);
    for (const QString renderer : {"opengl", "software"}) {
        desktop.environment().insert("QT_QUICK_BACKEND", renderer == "software" ? renderer : "rhi");
        QList<Subject> subjects{
            {"Empty window", EMPTY_PROGRAM},
            {"Shardwise", WINDOW_PROGRAM},
            {"405B on 256", WINDOW_PROGRAM, {"--model", "405B", "--gpus", "256", "--evaluate"}, 3500},
            {"405B on 16,384", WINDOW_PROGRAM, {"--model", "405B", "--gpus", "16384", "--evaluate"}, 3500}};
        for (int round = 0; round < rounds; ++round) {
            for (Subject& subject : subjects) {
                if (!measure(desktop, subject)) {
                    out << subject.name << " drew no frame:\n" << desktop.outputOf(subject.program);
                    return 1;
                }
            }
        }

        out << renderer << ", medians of " << rounds << " starts\n";
        for (const Subject& subject : subjects) {
            out << QString::asprintf(
                "  %-16s first frame %4.0f ms (%.2fx)   resident %4.0f MiB (%.2fx)   frames at rest %lld\n",
                qPrintable(subject.name), test::median(subject.firstFrame),
                test::median(subject.firstFrame) / test::median(subjects[0].firstFrame), subject.resident,
                subject.resident / subjects[0].resident, subject.framesAtRest);
        }
        out.flush();
    }
    return 0;
}
