#include "viewmodels/walk/WalkStepper.h"

namespace shardwise {

WalkStepper::WalkStepper(QObject* parent, std::unique_ptr<Alarm> alarm)
    : QObject(parent), m_alarm(std::move(alarm))
{
}

WalkStepper::Phase WalkStepper::phase() const
{
    if (m_position == idlePosition)
        return Idle;
    return m_position < m_askedCount ? Deciding : Result;
}

void WalkStepper::setStepDuration(int milliseconds)
{
    milliseconds = std::max(0, milliseconds);
    if (std::exchange(m_stepDuration, milliseconds) != milliseconds)
        emit stepDurationChanged();
}

void WalkStepper::load(int askedCount)
{
    moveTo(idlePosition, false, Move::Reloaded, askedCount);
}

void WalkStepper::start()
{
    if (m_askedCount > 0)
        moveTo(0, false, Move::Started);
}

void WalkStepper::toggle()
{
    if (phase() == Deciding)
        moveTo(m_position, !m_paused, m_paused ? Move::Resumed : Move::Paused);
    else
        start();
}

void WalkStepper::stepForward()
{
    if (m_askedCount > 0 && phase() != Result)
        moveTo(m_position + 1, true, Move::Forward);
}

void WalkStepper::stepBack()
{
    if (phase() != Idle)
        moveTo(m_position - 1, true, Move::Back);
}

void WalkStepper::goToStep(int step)
{
    const int position = std::clamp(step, 0, lastStep()) + idlePosition;
    if (position != m_position)
        moveTo(position, true, position > m_position ? Move::Forward : Move::Back);
}

void WalkStepper::reset()
{
    if (phase() != Idle)
        moveTo(idlePosition, false, Move::Reset);
}

void WalkStepper::moveTo(int position, bool paused, Move move, std::optional<int> askedCount)
{
    const Phase phaseBefore = phase();
    const int questionBefore = activeQuestion();
    const bool pausedBefore = m_paused;

    m_askedCount = askedCount.value_or(m_askedCount);
    m_position = position;
    m_paused = paused && phase() == Deciding;
    if (phase() == Deciding && !m_paused)
        m_alarm->set(std::chrono::milliseconds(m_stepDuration),
                     [this] { moveTo(m_position + 1, false, Move::Ticked); });
    else
        m_alarm->cancel();

    emit moved(move);
    if (m_paused != pausedBefore)
        emit pausedChanged();
    if (activeQuestion() != questionBefore)
        emit activeQuestionChanged();
    if (phase() != phaseBefore)
        emit phaseChanged();
}

} // namespace shardwise
