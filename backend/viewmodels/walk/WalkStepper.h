#pragma once

#include "viewmodels/common/Playback.h"

#include <algorithm>

namespace shardwise {

/// Plays a walk: Idle, a step for each question, and the Result. While deciding, one question is active and
/// those before it have their answers.
class WalkStepper : public shardwise::Playback {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(Phase phase READ phase NOTIFY phaseChanged)
    Q_PROPERTY(int activeQuestion READ activeQuestion NOTIFY activeQuestionChanged)
    Q_PROPERTY(bool paused READ paused NOTIFY changed)

public:
    enum Phase { Idle, Deciding, Result };
    Q_ENUM(Phase)

    explicit WalkStepper(QObject* parent = nullptr, std::unique_ptr<Alarm> alarm = makeTimerAlarm())
        : Playback(parent, {}, std::move(alarm))
    {
    }

    [[nodiscard]] Phase phase() const;
    [[nodiscard]] int activeQuestion() const { return phase() == Deciding ? step() - 1 : -1; }
    [[nodiscard]] int answeredCount() const { return std::max(0, step() - 1); }
    [[nodiscard]] bool paused() const { return phase() == Deciding && !playing(); }

    /// Returns to Idle, with a walk that asks this many questions. With none it cannot start.
    void load(int askedCount) { reload(askedCount > 0 ? askedCount + 1 : 0); }
    /// Starts from the first question, whatever the current phase.
    Q_INVOKABLE void start();
    /// Pauses or resumes while deciding, and otherwise starts.
    Q_INVOKABLE void toggle();

signals:
    void phaseChanged();
    void activeQuestionChanged();

private:
    void notify() override;

    Phase m_notifiedPhase = Idle;
    int m_notifiedQuestion = -1;
};

} // namespace shardwise
