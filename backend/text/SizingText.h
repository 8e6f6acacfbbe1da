#pragma once

#include "core/decision/Sizing.h"
#include "text/WalkText.h"

#include <QStringList>

namespace shardwise::text {

inline constexpr int sizingStepCount = 4;

/// The title and the answer of a step, from 0. Its arithmetic is in decimal GB, as in tutorials.
[[nodiscard]] WordedCheck wordSizingStep(const Sizing& sizing, int step);

/// The layout and its memory, or that there is none.
[[nodiscard]] QString sizingVerdict(const Sizing& sizing);

[[nodiscard]] QString slowTpFinding(const SlowTp& slow, const Model& model);

/// Says when a layout sized on the weights alone would overflow in training. Otherwise empty.
[[nodiscard]] QString overflowInTraining(const Sizing& sizing, const GpuType& gpu);

} // namespace shardwise::text
