#include "viewmodels/tensor/PassPlayer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace shardwise {

PassPlayer::PassPlayer(QObject* parent, std::unique_ptr<Alarm> alarm)
    : QObject(parent), m_alarm(std::move(alarm))
{
}

void PassPlayer::setPhase(Phase phase)
{
    if (phase != m_stop.phase && phase >= Idle && phase <= Done)
        moveTo(startOf(phase), m_playing, Move::ByHand);
}

void PassPlayer::setActiveGpu(int gpu)
{
    moveTo({.phase = phase(), .activeGpu = gpu >= 0 && gpu < m_gpus ? gpu : allGpus}, m_playing,
           Move::ByHand);
}

void PassPlayer::setPlaying(bool playing)
{
    if (playing == m_playing || (playing && m_reducedMotion))
        return;
    moveTo(playing && phase() == Done ? startOf(Idle) : m_stop, playing,
           playing ? Move::Played : Move::Paused);
}

void PassPlayer::setOneAtATime(bool on)
{
    if (std::exchange(m_oneAtATime, on) == on)
        return;
    const int first = std::max(0, activeGpu());
    moveTo({.phase = phase(), .activeGpu = on && phase() == Compute ? first : allGpus}, m_playing,
           Move::ByHand);
    emit oneAtATimeChanged();
}

void PassPlayer::setStepDuration(int milliseconds)
{
    milliseconds = std::max(shortestStep, milliseconds);
    if (std::exchange(m_stepDuration, milliseconds) != milliseconds)
        emit stepDurationChanged();
}

void PassPlayer::setReducedMotion(bool reduced)
{
    if (std::exchange(m_reducedMotion, reduced) == reduced)
        return;
    setPlaying(m_playing && !reduced);
    emit reducedMotionChanged();
}

void PassPlayer::load(int gpus)
{
    m_gpus = gpus;
    moveTo({}, false, Move::Reloaded);
}

void PassPlayer::fit(int gpus)
{
    m_gpus = gpus;
    moveTo({.phase = startOf(phase()).phase, .activeGpu = activeGpu() < gpus ? activeGpu() : allGpus},
           m_playing, Move::Reloaded);
}

void PassPlayer::toggle()
{
    if (m_playing)
        setPlaying(false);
    else if (m_reducedMotion)
        moveTo(phase() == Done ? startOf(Idle) : neighbour(1), false, Move::ByHand);
    else
        moveTo(phase() == Done ? startOf(Compute) : neighbour(1), true, Move::Played);
}

void PassPlayer::stepForward()
{
    moveTo(neighbour(1), false, Move::ByHand);
}

void PassPlayer::stepBack()
{
    moveTo(neighbour(-1), false, Move::ByHand);
}

void PassPlayer::reset()
{
    goTo(Idle);
}

void PassPlayer::goTo(Phase phase)
{
    moveTo(startOf(phase), false, Move::ByHand);
}

void PassPlayer::scrub(double progress)
{
    const auto distance = [&](Stop stop) { return std::abs(progressOf(stop) - progress); };
    moveTo(std::ranges::min(stops(), {}, distance), false, Move::ByHand);
}

PassPlayer::Stop PassPlayer::startOf(Phase phase) const
{
    if (phase == AllReduce && m_gpus == 1)
        phase = Done;
    if (!m_oneAtATime)
        return {.phase = phase, .activeGpu = activeGpu()};
    return {.phase = phase, .activeGpu = phase == Compute ? 0 : allGpus};
}

QList<PassPlayer::Stop> PassPlayer::stops() const
{
    QList<Stop> all{startOf(Idle), startOf(Compute)};
    for (int gpu = 1; m_oneAtATime && gpu < m_gpus; ++gpu)
        all << Stop{.phase = Compute, .activeGpu = gpu};
    if (m_gpus > 1)
        all << startOf(AllReduce);
    return all << startOf(Done);
}

int PassPlayer::step() const
{
    const QList<Stop> all = stops();
    return static_cast<int>(all.indexOf(all.contains(m_stop) ? m_stop : startOf(phase())));
}

void PassPlayer::goToStep(int step)
{
    moveTo(neighbour(step - this->step()), false, Move::ByHand);
}

PassPlayer::Stop PassPlayer::neighbour(int offset) const
{
    return stops().at(std::clamp(step() + offset, 0, lastStep()));
}

double PassPlayer::progressOf(Stop stop) const
{
    const int last = m_gpus > 1 ? Done : Done - 1;
    const bool spread = m_oneAtATime && stop.phase == Compute && stop.activeGpu != allGpus;
    const double offset = spread ? ((stop.activeGpu + 0.5) / m_gpus) - 0.5 : 0;
    return (std::min<int>(stop.phase, last) + offset) / last;
}

void PassPlayer::moveTo(Stop stop, bool playing, Move move)
{
    const Stop before = std::exchange(m_stop, stop);
    const bool wasPlaying = std::exchange(m_playing, playing && stop.phase != Done);
    const bool toggled = m_playing != wasPlaying;
    if (stop == before && !toggled && move != Move::Reloaded)
        return;
    if (m_playing)
        m_alarm->set(std::chrono::milliseconds(m_stepDuration),
                     [this] { moveTo(neighbour(1), true, Move::Played); });
    else
        m_alarm->cancel();

    emit moved(move);
    if (stop.activeGpu != before.activeGpu)
        emit activeGpuChanged();
    if (stop.phase != before.phase)
        emit phaseChanged();
    if (toggled)
        emit playingChanged();
}

} // namespace shardwise
