#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <memory>
#include <vector>

namespace shardwise::test {

/// A private home, session bus and X display. It ends every process that it started.
class VirtualDesktop {
public:
    VirtualDesktop();
    ~VirtualDesktop();
    VirtualDesktop(const VirtualDesktop&) = delete;
    VirtualDesktop& operator=(const VirtualDesktop&) = delete;

    /// Those of `programs` that are not installed.
    [[nodiscard]] static QStringList missing(const QStringList& programs);

    [[nodiscard]] bool startBus();
    [[nodiscard]] bool startDisplay();

    [[nodiscard]] const QTemporaryDir& home() const { return m_home; }
    [[nodiscard]] QProcessEnvironment& environment() { return m_environment; }

    /// Output goes to a file, since a daemon that outlives its parent would hold a pipe open.
    QProcess& start(const QString& program, const QStringList& arguments = {});
    [[nodiscard]] QString outputOf(const QString& program) const;

    /// Runs a program to its end. Returns whether it succeeded.
    bool run(const QString& program, const QStringList& arguments);

private:
    [[nodiscard]] QString logPath(const QString& program) const;
    [[nodiscard]] QString awaitLine(const QString& program, const QString& pattern) const;

    QTemporaryDir m_home;
    QProcessEnvironment m_environment;
    std::vector<std::unique_ptr<QProcess>> m_processes;
};

} // namespace shardwise::test
