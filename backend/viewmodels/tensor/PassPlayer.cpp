#include "viewmodels/tensor/PassPlayer.h"

#include "scenes/tensor/TensorState.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace shardwise {

PassPlayer::PassPlayer(QObject* parent, std::unique_ptr<Alarm> alarm)
    : ToggledPlayback(parent,
                      {.usual = TensorState().stepDuration,
                       .shortest = static_cast<int>(TensorState::allowedStepDuration.least)},
                      std::move(alarm))
{
    resize(stepOf(Done));
}

int PassPlayer::stepOf(Phase phase, int gpu) const
{
    switch (phase) {
    case Idle: return 0;
    case Compute: return 1 + std::clamp(gpu, 0, computeSteps() - 1);
    case AllReduce: return computeSteps() + 1;
    case Done: break;
    }
    return computeSteps() + (m_gpus > 1 ? 2 : 1);
}

PassPlayer::Phase PassPlayer::phaseAt(int step) const
{
    if (step == 0 || step == lastStep())
        return step == 0 ? Idle : Done;
    return step <= computeSteps() ? Compute : AllReduce;
}

double PassPlayer::progressAt(int step) const
{
    const int last = m_gpus > 1 ? Done : Done - 1;
    const double offset = phaseAt(step) == Compute ? ((step - 0.5) / computeSteps()) - 0.5 : 0;
    return (std::min<int>(phaseAt(step), last) + offset) / last;
}

void PassPlayer::standOn(Phase phase, int gpu, bool playing, Move move)
{
    resize(stepOf(Done));
    m_activeGpu = gpu >= 0 && gpu < m_gpus ? gpu : allGpus;
    m_activeSince = stepOf(phase, m_activeGpu);
    moveTo(m_activeSince, playing, move);
}

void PassPlayer::setPhase(Phase phase)
{
    if (phase != this->phase() && phase >= Idle && phase <= Done)
        moveTo(stepOf(phase), playing(), Move::Forward);
}

void PassPlayer::setActiveGpu(int gpu)
{
    if (gpu != m_activeGpu)
        standOn(phase(), gpu, playing(), Move::Forward);
}

void PassPlayer::setPlaying(bool on)
{
    if (!on)
        pause();
    else if (!playing() && !reducedMotion())
        moveTo(phase() == Done ? 0 : step(), true, Move::Resumed);
}

void PassPlayer::setOneAtATime(bool on)
{
    if (on == m_oneAtATime)
        return;
    const Phase now = phase();
    m_oneAtATime = on;
    standOn(now, on && now == Compute ? std::max(0, m_activeGpu) : allGpus, playing(),
            now == Compute ? Move::Forward : Move::Reloaded);
    emit oneAtATimeChanged();
}

void PassPlayer::load(int gpus)
{
    m_gpus = gpus;
    standOn(Idle, allGpus, false, Move::Reloaded);
}

void PassPlayer::fit(int gpus)
{
    const Phase now = phase();
    m_gpus = gpus;
    standOn(now, m_activeGpu, playing(), Move::Reloaded);
}

void PassPlayer::hold(int gpu)
{
    const bool before = std::exchange(m_oneAtATime, gpu != allGpus);
    standOn(Compute, gpu, false, Move::Forward);
    if (m_oneAtATime != before)
        emit oneAtATimeChanged();
}

void PassPlayer::scrub(double progress)
{
    const auto distance = [&](int step) { return std::abs(progressAt(step) - progress); };
    goToStep(std::ranges::min(std::views::iota(0, lastStep() + 1), {}, distance));
}

void PassPlayer::follow()
{
    if (std::exchange(m_activeSince, step()) != step() && m_oneAtATime)
        m_activeGpu = phase() == Compute ? step() - 1 : allGpus;
}

void PassPlayer::notify()
{
    if (std::exchange(m_notifiedGpu, m_activeGpu) != m_activeGpu)
        emit activeGpuChanged();
    if (std::exchange(m_notifiedPhase, phase()) != phase())
        emit phaseChanged();
}

} // namespace shardwise
