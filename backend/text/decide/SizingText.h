#pragma once

#include "core/decide/Sizing.h"
#include "text/decide/WalkText.h"

#include <QStringList>

namespace shardwise::text {

inline constexpr int sizingStepCount = 4;

/// The title and the answer of a step, from 0. Its arithmetic is in decimal GB, as in tutorials.
[[nodiscard]] WordedCheck wordSizingStep(const Sizing& sizing, int step);

/// The whole reckoning of the last step, of which its arithmetic gives only the outcome.
[[nodiscard]] QString exchangeReason(const Sizing& sizing);

/// The layout's memory and what it needs to train; or that there is no layout.
[[nodiscard]] QString sizingLoad(const Sizing& sizing, const GpuType& gpu);

/// The layout by name, and then its load.
[[nodiscard]] QString sizingVerdict(const Sizing& sizing, const GpuType& gpu);

[[nodiscard]] QString slowTpFinding(const SlowTp& slow, const Model& model);

/// A caveat on the verdict, such as a layout sized for weights alone that runs out of memory in training.
[[nodiscard]] QString sizingCaution(const Sizing& sizing, const GpuType& gpu);

} // namespace shardwise::text
