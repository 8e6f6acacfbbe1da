#pragma once

#include "viewmodels/common/ToggledPlayback.h"

namespace shardwise {

/// Plays a run's steps.
class RunPlayer : public shardwise::ToggledPlayback {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A SimulateViewModel provides it.")

public:
    using ToggledPlayback::ToggledPlayback;

    Q_INVOKABLE void scrubTo(int step) { goToStep(step); }
};

} // namespace shardwise
