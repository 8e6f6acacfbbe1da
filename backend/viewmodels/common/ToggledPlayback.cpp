#include "viewmodels/common/ToggledPlayback.h"

namespace shardwise {

void ToggledPlayback::setReducedMotion(bool reduced)
{
    if (std::exchange(m_reducedMotion, reduced) == reduced)
        return;
    if (reduced)
        pause();
    emit reducedMotionChanged();
}

void ToggledPlayback::toggle()
{
    const bool over = step() == lastStep();
    if (playing())
        pause();
    else if (m_reducedMotion)
        goToStep(over ? 0 : step() + 1);
    else
        moveTo(over ? 1 : step() + 1, true, Move::Started);
}

} // namespace shardwise
