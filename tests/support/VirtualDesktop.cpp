#include "support/VirtualDesktop.h"

#include "support/Samples.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

#include <csignal>
#include <ranges>
#include <sys/prctl.h>
#include <unistd.h>

namespace shardwise::test {
namespace {

constexpr int patience = 30'000;

} // namespace

VirtualDesktop::VirtualDesktop()
{
    // Nothing of the user's own desktop is passed on.
    m_environment.insert("PATH", qEnvironmentVariable("PATH"));
    m_environment.insert("ASAN_OPTIONS", qEnvironmentVariable("ASAN_OPTIONS"));
    m_environment.insert("LANG", "C.UTF-8");
    m_environment.insert("HOME", m_home.path());
    m_environment.insert("XDG_RUNTIME_DIR", m_home.path());
    m_environment.insert("GSETTINGS_BACKEND", "memory");
}

VirtualDesktop::~VirtualDesktop()
{
    for (const auto& process : m_processes | std::views::reverse) {
        // Each leads its own process group, which takes its children along.
        const auto group = static_cast<pid_t>(process->processId());
        if (group <= 0)
            continue;
        ::kill(-group, SIGTERM);
        if (!process->waitForFinished(1000)) {
            ::kill(-group, SIGKILL);
            process->waitForFinished();
        }
    }
}

QStringList VirtualDesktop::missing(const QStringList& programs)
{
    QStringList absent = programs;
    absent.removeIf(
        [](const QString& program) { return !QStandardPaths::findExecutable(program).isEmpty(); });
    return absent;
}

bool VirtualDesktop::startBus()
{
    start("dbus-daemon", {"--session", "--nofork", "--print-address"});
    const QString address = awaitLine("dbus-daemon", "unix:.*");
    m_environment.insert("DBUS_SESSION_BUS_ADDRESS", address);
    return !address.isEmpty();
}

bool VirtualDesktop::startDisplay()
{
    start("Xvfb", {"-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset"});
    const QString number = awaitLine("Xvfb", R"(\d+)");
    m_environment.insert("DISPLAY", ':' + number);
    return !number.isEmpty();
}

QProcess& VirtualDesktop::start(const QString& program, const QStringList& arguments)
{
    QProcess& process = *m_processes.emplace_back(std::make_unique<QProcess>());
    process.setProcessEnvironment(m_environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(logPath(program));
    process.setChildProcessModifier([] {
        ::setpgid(0, 0);
        ::prctl(PR_SET_PDEATHSIG, SIGKILL); // In case the test itself is killed.
    });
    process.start(program, arguments);
    process.waitForStarted();
    return process;
}

bool VirtualDesktop::run(const QString& program, const QStringList& arguments)
{
    QProcess& process = start(program, arguments);
    return process.waitForFinished(patience) && process.exitCode() == 0;
}

QString VirtualDesktop::logPath(const QString& program) const
{
    return m_home.filePath(QFileInfo(program).fileName() + ".log");
}

QString VirtualDesktop::outputOf(const QString& program) const
{
    return QString::fromUtf8(readFile(logPath(program)));
}

QString VirtualDesktop::awaitLine(const QString& program, const QString& pattern) const
{
    const QRegularExpression line("^(" + pattern + ")\n", QRegularExpression::MultilineOption);
    const bool printed = QTest::qWaitFor([&] { return outputOf(program).contains(line); }, patience);
    return printed ? line.match(outputOf(program)).captured(1) : QString();
}

} // namespace shardwise::test
