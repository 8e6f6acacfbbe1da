#pragma once

#include <QElapsedTimer>

namespace shardwise::cli {

/// Shows how far a long search has come, if standard error is a terminal, and wipes that again at its end.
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
