#include "cli/ProgressLine.h"

#include "text/Tr.h"

#include <QTextStream>

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace shardwise::cli {

ProgressLine::ProgressLine()
{
    if (isatty(fileno(stderr)) != 0)
        m_clock.start();
}

ProgressLine::~ProgressLine()
{
    // Erase twice the length, to cover double-width characters.
    if (m_width > 0)
        QTextStream(stderr) << u'\r' << QString(2 * m_width, u' ') << u'\r';
}

void ProgressLine::show(double share)
{
    constexpr int patienceInMilliseconds = 1000;
    const auto percent = static_cast<int>(100 * share);
    if (!m_clock.isValid() || !m_clock.hasExpired(patienceInMilliseconds) || percent == m_percent)
        return;
    m_percent = percent;
    const QString line = Tr::tr("Searching: %1%").arg(percent);
    m_width = line.size();
    QTextStream(stderr) << u'\r' << line;
}

} // namespace shardwise::cli
