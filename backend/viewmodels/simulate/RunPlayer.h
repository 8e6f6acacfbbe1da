#pragma once

#include "viewmodels/common/Playback.h"

namespace shardwise {

/// Plays a run's steps. Under reduced motion, Play takes one step.
class RunPlayer : public shardwise::Playback {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A SimulateViewModel provides it.")

public:
    using Playback::Playback;

    void setReducedMotion(bool reduced)
    {
        m_reducedMotion = reduced;
        if (reduced)
            pause();
    }

    Q_INVOKABLE void toggle()
    {
        const bool over = step() == lastStep();
        if (playing())
            pause();
        else if (m_reducedMotion)
            goToStep(over ? 0 : step() + 1);
        else
            moveTo(over ? 1 : step() + 1, true, Move::Started);
    }

    Q_INVOKABLE void scrubTo(int step) { goToStep(step); }

private:
    bool m_reducedMotion = false;
};

} // namespace shardwise
