#pragma once

#include "viewmodels/common/Alarm.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// A position from step 0 to `lastStep` that advances manually or on a timer. A manual step pauses it.
class Playback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(int step READ step NOTIFY changed)
    Q_PROPERTY(int lastStep READ lastStep NOTIFY changed)
    Q_PROPERTY(bool playing READ playing NOTIFY playingChanged)
    Q_PROPERTY(int stepDuration READ stepDuration WRITE setStepDuration NOTIFY stepDurationChanged)

public:
    enum class Move { Started, Ticked, Forward, Back, Paused, Resumed, Reset, Reloaded };
    Q_ENUM(Move)

    /// Step durations in milliseconds.
    struct Pace {
        int usual = 600;
        int shortest = 0;
    };

    Playback(QObject* parent, Pace pace, std::unique_ptr<Alarm> alarm = makeTimerAlarm());

    [[nodiscard]] int step() const { return m_step; }
    [[nodiscard]] int lastStep() const { return m_lastStep; }
    [[nodiscard]] bool playing() const { return m_playing; }
    [[nodiscard]] int stepDuration() const { return m_stepDuration; }
    Q_INVOKABLE void setStepDuration(int milliseconds);

    /// Rewinds to step 0 and sets the last step.
    void reload(int lastStep);
    /// Pauses at this step, clamped to the valid range.
    void goToStep(int step);
    Q_INVOKABLE void stepForward() { stepBy(1); }
    Q_INVOKABLE void stepBack() { stepBy(-1); }
    Q_INVOKABLE void reset();
    Q_INVOKABLE void pause();

signals:
    /// Emitted after every move, once the state is consistent and before the property signals.
    void moved(shardwise::Playback::Move move);
    /// The user tried to step past either end.
    void stuck();
    void changed();
    void playingChanged();
    void stepDurationChanged();

protected:
    /// Playback stops at the last step, whatever `playing` says.
    void moveTo(int step, bool playing, Move move);
    /// Sets the last step without signalling, so the caller must move afterwards.
    void resize(int lastStep) { m_lastStep = lastStep; }
    /// A subclass updates its state in `follow`, before `moved`, and emits its signals in `notify`, after it.
    virtual void follow() {}
    virtual void notify() {}

private:
    void stepBy(int offset);

    std::unique_ptr<Alarm> m_alarm;
    int m_shortestStep;
    int m_stepDuration;
    int m_step = 0;
    int m_lastStep = 0;
    bool m_playing = false;
};

} // namespace shardwise
