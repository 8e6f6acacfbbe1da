#include "viewmodels/walk/WalkStepper.h"

#include <utility>

namespace shardwise {

WalkStepper::Phase WalkStepper::phase() const
{
    if (step() == 0)
        return Idle;
    return step() < lastStep() ? Deciding : Result;
}

void WalkStepper::start()
{
    if (lastStep() > 0)
        moveTo(1, true, Move::Started);
}

void WalkStepper::toggle()
{
    if (phase() == Deciding)
        moveTo(step(), !playing(), playing() ? Move::Paused : Move::Resumed);
    else
        start();
}

void WalkStepper::notify()
{
    if (std::exchange(m_notifiedQuestion, activeQuestion()) != activeQuestion())
        emit activeQuestionChanged();
    if (std::exchange(m_notifiedPhase, phase()) != phase())
        emit phaseChanged();
}

} // namespace shardwise
