#pragma once

#include "core/tensor/TensorSetup.h"
#include "viewmodels/common/ToggledPlayback.h"

namespace shardwise {

/// Plays a pass: Idle → Compute → AllReduce → Done. One GPU skips AllReduce.
/// With `oneAtATime`, Compute is a step for each GPU.
class PassPlayer : public shardwise::ToggledPlayback {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A TensorPass provides it.")
    Q_PROPERTY(Phase phase READ phase WRITE setPhase NOTIFY phaseChanged)
    Q_PROPERTY(int activeGpu READ activeGpu WRITE setActiveGpu NOTIFY activeGpuChanged)
    Q_PROPERTY(bool oneAtATime READ oneAtATime WRITE setOneAtATime NOTIFY oneAtATimeChanged)
    Q_PROPERTY(double progress READ progress NOTIFY changed)

public:
    /// AllReduce also stands for the all-gather.
    enum Phase { Idle, Compute, AllReduce, Done };
    Q_ENUM(Phase)

    static constexpr int allGpus = -1;

    explicit PassPlayer(QObject* parent = nullptr, std::unique_ptr<Alarm> alarm = makeTimerAlarm());

    [[nodiscard]] Phase phase() const { return phaseAt(step()); }
    [[nodiscard]] int activeGpu() const { return m_activeGpu; }
    [[nodiscard]] bool oneAtATime() const { return m_oneAtATime; }
    /// The place on a scrubber from 0 to 1, on which the phases are evenly spaced.
    [[nodiscard]] double progress() const { return progressAt(step()); }

    void setPhase(Phase phase);
    void setActiveGpu(int gpu);
    /// Playback never starts under reduced motion. From Done it restarts.
    void setPlaying(bool on);
    Q_INVOKABLE void setOneAtATime(bool on);

    /// Returns to Idle, for a pass on this many GPUs.
    void load(int gpus);
    /// Like `load`, but keeps as much of the state as that many GPUs allow.
    void fit(int gpus);

    /// Pauses at the start of a phase.
    Q_INVOKABLE void goTo(shardwise::PassPlayer::Phase phase) { goToStep(stepOf(phase)); }
    /// Pauses in Compute, on this GPU or on all.
    void hold(int gpu);
    /// Pauses at the step nearest to `progress`.
    Q_INVOKABLE void scrub(double progress);

signals:
    void phaseChanged();
    void activeGpuChanged();
    void oneAtATimeChanged();

private:
    [[nodiscard]] int computeSteps() const { return m_oneAtATime ? m_gpus : 1; }
    [[nodiscard]] int stepOf(Phase phase, int gpu = 0) const;
    [[nodiscard]] Phase phaseAt(int step) const;
    [[nodiscard]] double progressAt(int step) const;
    /// Moves to exactly this phase and GPU, after recounting the steps.
    void standOn(Phase phase, int gpu, bool playing, Move move);
    void follow() override;
    void notify() override;

    int m_gpus = mostTensorGpus; ///< Starts at the maximum, so any state can be set before `load`.
    int m_activeGpu = allGpus;
    int m_activeSince = 0; ///< The step at which `m_activeGpu` was set.
    bool m_oneAtATime = false;
    Phase m_notifiedPhase = Idle;
    int m_notifiedGpu = allGpus;
};

} // namespace shardwise
