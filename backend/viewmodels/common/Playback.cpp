#include "viewmodels/common/Playback.h"

#include <algorithm>
#include <utility>

namespace shardwise {

Playback::Playback(QObject* parent, Pace pace, std::unique_ptr<Alarm> alarm)
    : QObject(parent), m_alarm(std::move(alarm)), m_shortestStep(pace.shortest), m_stepDuration(pace.usual)
{
}

void Playback::setStepDuration(int milliseconds)
{
    milliseconds = std::max(m_shortestStep, milliseconds);
    if (std::exchange(m_stepDuration, milliseconds) != milliseconds)
        emit stepDurationChanged();
}

void Playback::reload(int lastStep)
{
    resize(lastStep);
    moveTo(0, false, Move::Reloaded);
}

void Playback::goToStep(int step)
{
    step = std::clamp(step, 0, m_lastStep);
    if (step != m_step || m_playing)
        moveTo(step, false, step < m_step ? Move::Back : Move::Forward);
}

void Playback::stepBy(int offset)
{
    if (m_playing || std::clamp(m_step + offset, 0, m_lastStep) != m_step)
        goToStep(m_step + offset);
    else if (m_lastStep > 0)
        emit stuck();
}

void Playback::reset()
{
    if (m_step > 0 || m_playing)
        moveTo(0, false, Move::Reset);
}

void Playback::pause()
{
    if (m_playing)
        moveTo(m_step, false, Move::Paused);
}

void Playback::moveTo(int step, bool playing, Move move)
{
    m_step = std::min(step, m_lastStep);
    playing = playing && m_step < m_lastStep;
    const bool toggled = std::exchange(m_playing, playing) != playing;
    if (playing)
        m_alarm->set(std::chrono::milliseconds(m_stepDuration),
                     [this] { moveTo(m_step + 1, true, Move::Ticked); });
    else
        m_alarm->cancel();

    follow();
    emit moved(move);
    emit changed();
    notify();
    if (toggled)
        emit playingChanged();
}

} // namespace shardwise
