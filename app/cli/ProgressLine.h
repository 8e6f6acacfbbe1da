#pragma once

#include <QElapsedTimer>

namespace shardwise::cli {

/// Shows a long search's progress on standard error, if that is a terminal, and erases it on destruction.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    void show(double share);

private:
    QElapsedTimer m_clock;
    int m_percent = -1;
    qsizetype m_width = 0;
};

} // namespace shardwise::cli
