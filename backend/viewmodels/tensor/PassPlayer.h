#pragma once

#include "core/tensor/TensorSetup.h"
#include "viewmodels/Alarm.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// Plays a pass: Idle → Compute → AllReduce → Done. One GPU skips AllReduce.
/// With `oneAtATime`, Compute is a step for each GPU.
class PassPlayer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A TensorPass provides it.")
    Q_PROPERTY(Phase phase READ phase WRITE setPhase NOTIFY phaseChanged)
    Q_PROPERTY(int activeGpu READ activeGpu WRITE setActiveGpu NOTIFY activeGpuChanged)
    Q_PROPERTY(bool playing READ playing WRITE setPlaying NOTIFY playingChanged)
    Q_PROPERTY(bool oneAtATime READ oneAtATime WRITE setOneAtATime NOTIFY oneAtATimeChanged)
    Q_PROPERTY(int stepDuration READ stepDuration WRITE setStepDuration NOTIFY stepDurationChanged)
    Q_PROPERTY(bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY reducedMotionChanged)
    Q_PROPERTY(double progress READ progress NOTIFY moved)

public:
    /// AllReduce is the phase of either collective.
    enum Phase { Idle, Compute, AllReduce, Done };
    Q_ENUM(Phase)

    enum class Move { Played, ByHand, Paused, Reloaded };
    Q_ENUM(Move)

    static constexpr int allGpus = -1;
    static constexpr int shortestStep = 80;

    explicit PassPlayer(QObject* parent = nullptr, std::unique_ptr<Alarm> alarm = makeTimerAlarm());

    [[nodiscard]] Phase phase() const { return m_stop.phase; }
    [[nodiscard]] int activeGpu() const { return m_stop.activeGpu; }
    [[nodiscard]] bool playing() const { return m_playing; }
    [[nodiscard]] bool oneAtATime() const { return m_oneAtATime; }
    /// Milliseconds.
    [[nodiscard]] int stepDuration() const { return m_stepDuration; }
    [[nodiscard]] bool reducedMotion() const { return m_reducedMotion; }
    /// The place on a scrubber from 0 to 1, on which the phases are evenly spaced.
    [[nodiscard]] double progress() const { return progressOf(m_stop); }

    void setPhase(Phase phase);
    void setActiveGpu(int gpu);
    /// Never starts under reduced motion. From Done it starts over.
    void setPlaying(bool playing);
    Q_INVOKABLE void setOneAtATime(bool on);
    Q_INVOKABLE void setStepDuration(int milliseconds);
    void setReducedMotion(bool reduced);

    /// 0 is Idle, and the last is Done.
    [[nodiscard]] int step() const;
    [[nodiscard]] int lastStep() const { return static_cast<int>(stops().size()) - 1; }
    void goToStep(int step);

    /// Returns to Idle, for a pass on this many GPUs.
    void load(int gpus);
    /// The same, but keeps as much of the state as that many GPUs allow.
    void fit(int gpus);

    /// Plays or pauses. Under reduced motion it takes one step.
    Q_INVOKABLE void toggle();
    Q_INVOKABLE void pause() { setPlaying(false); }
    Q_INVOKABLE void stepForward();
    Q_INVOKABLE void stepBack();
    Q_INVOKABLE void reset();
    /// Pauses at the start of a phase.
    Q_INVOKABLE void goTo(shardwise::PassPlayer::Phase phase);
    /// Pauses at the step nearest to `progress`.
    Q_INVOKABLE void scrub(double progress);

signals:
    void phaseChanged();
    void activeGpuChanged();
    void playingChanged();
    void oneAtATimeChanged();
    void stepDurationChanged();
    void reducedMotionChanged();
    /// After every move, once the state is whole and before the signals of the properties.
    void moved(shardwise::PassPlayer::Move move);

private:
    struct Stop {
        Phase phase = Idle;
        int activeGpu = allGpus;

        bool operator==(const Stop&) const = default;
    };

    [[nodiscard]] Stop startOf(Phase phase) const;
    [[nodiscard]] QList<Stop> stops() const;
    [[nodiscard]] Stop neighbour(int offset) const;
    [[nodiscard]] double progressOf(Stop stop) const;
    void moveTo(Stop stop, bool playing, Move move);

    std::unique_ptr<Alarm> m_alarm;
    int m_gpus = mostTensorGpus; ///< Until it is loaded, any state can be set.
    Stop m_stop;
    bool m_playing = false;
    bool m_oneAtATime = false;
    bool m_reducedMotion = false;
    int m_stepDuration = 420;
};

} // namespace shardwise
