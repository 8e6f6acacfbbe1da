#pragma once

#include "viewmodels/common/Alarm.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// A place among steps, from 0 to the last, that moves by hand or by the clock. A step by hand pauses it.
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

    /// Milliseconds a step.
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

    /// Returns to 0, with this many steps after it.
    void reload(int lastStep);
    /// Pauses there, or at the nearer end.
    void goToStep(int step);
    Q_INVOKABLE void stepForward() { stepBy(1); }
    Q_INVOKABLE void stepBack() { stepBy(-1); }
    Q_INVOKABLE void reset();
    Q_INVOKABLE void pause();

signals:
    /// After every move, once the state is whole and before the signals of the properties.
    void moved(shardwise::Playback::Move move);
    /// A step by hand found no step to go to.
    void stuck();
    void changed();
    void playingChanged();
    void stepDurationChanged();

protected:
    /// It does not play on from the last step.
    void moveTo(int step, bool playing, Move move);
    /// For a move to follow.
    void resize(int lastStep) { m_lastStep = lastStep; }
    /// Called before `moved` and after it, for a subclass to bring its own state along and to signal that.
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
