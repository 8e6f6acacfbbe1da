#include "viewmodels/present/LectureClock.h"

#include "text/Format.h"

#include <cmath>

namespace shardwise {

void LectureClock::restart()
{
    m_banked = 0;
    m_running.start();
}

void LectureClock::plan(const Deck& deck, int index, bool shortPath)
{
    m_from = deck.minutesBefore(index, shortPath);
    m_until = deck.minutesBefore(index + 1, shortPath);
    m_total = deck.minutesBefore(deck.size(), shortPath);
    m_sections.clear();
    for (const int start : m_total > 0 ? deck.sectionStarts() : QList<int>())
        m_sections << deck.minutesBefore(start, shortPath) / m_total;
    emit changed();
}

double LectureClock::minutes() const
{
    return m_banked + (paused() ? 0 : static_cast<double>(m_running.elapsed()) / 60'000);
}

QString LectureClock::time() const
{
    const int seconds = static_cast<int>(60 * minutes());
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

QString LectureClock::total() const
{
    return m_total > 0 ? tr("of %Ln minute(s)", nullptr, static_cast<int>(std::lround(m_total))) : QString();
}

QString LectureClock::paceAt(double minutes) const
{
    if (m_total == 0)
        return {};
    return minutes >= m_until + 1  ? tr("%Ln minute(s) behind", nullptr, static_cast<int>(minutes - m_until))
           : minutes <= m_from - 1 ? tr("%Ln minute(s) ahead", nullptr, static_cast<int>(m_from - minutes))
                                   : tr("On time");
}

QString LectureClock::speech() const
{
    return text::paragraph(
        {tr("%Ln minute(s) gone.", nullptr, static_cast<int>(minutes())), text::closed(pace())});
}

void LectureClock::setPaused(bool paused)
{
    m_banked = minutes();
    if (paused)
        m_running.invalidate();
    else
        m_running.start();
    emit changed();
}

} // namespace shardwise
