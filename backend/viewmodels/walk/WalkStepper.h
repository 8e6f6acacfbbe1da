#pragma once

#include "viewmodels/Alarm.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <algorithm>
#include <optional>

namespace shardwise {

/// Plays a walk: Idle → Deciding → Result. While deciding, one question is active and those before it
/// have their answers. It moves on by itself unless it is paused; a step by hand pauses it.
class WalkStepper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(Phase phase READ phase NOTIFY phaseChanged)
    Q_PROPERTY(int activeQuestion READ activeQuestion NOTIFY activeQuestionChanged)
    Q_PROPERTY(bool paused READ paused NOTIFY pausedChanged)
    Q_PROPERTY(int stepDuration READ stepDuration WRITE setStepDuration NOTIFY stepDurationChanged)

public:
    enum Phase { Idle, Deciding, Result };
    Q_ENUM(Phase)

    enum class Move { Started, Ticked, Forward, Back, Paused, Resumed, Reset, Reloaded };
    Q_ENUM(Move)

    explicit WalkStepper(QObject* parent = nullptr, std::unique_ptr<Alarm> alarm = makeTimerAlarm());

    [[nodiscard]] Phase phase() const;
    [[nodiscard]] int activeQuestion() const { return phase() == Deciding ? m_position : -1; }
    [[nodiscard]] int answeredCount() const { return std::max(0, m_position); }
    [[nodiscard]] bool paused() const { return m_paused; }

    /// Milliseconds a question.
    [[nodiscard]] int stepDuration() const { return m_stepDuration; }
    void setStepDuration(int milliseconds);

    /// 0 is Idle, and the last is the result.
    [[nodiscard]] int step() const { return m_position - idlePosition; }
    [[nodiscard]] int lastStep() const { return m_askedCount > 0 ? m_askedCount - idlePosition : 0; }
    void goToStep(int step);

    /// Returns to Idle, with a walk that asks this many questions. With none it cannot start.
    void load(int askedCount);

    /// From the first question, in any phase.
    Q_INVOKABLE void start();
    /// Pauses or resumes while deciding, and otherwise starts.
    Q_INVOKABLE void toggle();
    Q_INVOKABLE void stepForward();
    Q_INVOKABLE void stepBack();
    Q_INVOKABLE void reset();

signals:
    void phaseChanged();
    void activeQuestionChanged();
    void pausedChanged();
    void stepDurationChanged();
    /// After every move, once the state is whole and before the signals of the properties.
    void moved(shardwise::WalkStepper::Move move);

private:
    static constexpr int idlePosition = -1;

    void moveTo(int position, bool paused, Move move, std::optional<int> askedCount = {});

    std::unique_ptr<Alarm> m_alarm;
    int m_askedCount = 0;
    int m_position = idlePosition; ///< The active question; `m_askedCount` at the result.
    bool m_paused = false;
    int m_stepDuration = 600;
};

} // namespace shardwise
