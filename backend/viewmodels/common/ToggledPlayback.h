#pragma once

#include "viewmodels/common/Playback.h"

namespace shardwise {

/// A playback with one button to play and pause. Under reduced motion, that button takes one step.
class ToggledPlayback : public shardwise::Playback {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY reducedMotionChanged)

public:
    using Playback::Playback;

    [[nodiscard]] bool reducedMotion() const { return m_reducedMotion; }
    void setReducedMotion(bool reduced);
    /// Plays or pauses. At the last step, it restarts from the beginning.
    Q_INVOKABLE void toggle();

signals:
    void reducedMotionChanged();

private:
    bool m_reducedMotion = false;
};

} // namespace shardwise
