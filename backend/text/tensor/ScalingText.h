#pragma once

#include "core/cost/LayerScaling.h"

#include <QString>

namespace shardwise::text {

/// "NVLink", "PCIe" or "Network".
[[nodiscard]] QString reachName(Reach reach, GpuLink fastLink);

/// "1.8 + 0.4 = 2.2 ms", or on one GPU just the total.
[[nodiscard]] QString layerTimeSum(const LayerTime& time);
[[nodiscard]] QString layerTimeSpeech(const LayerScaling& scaling, const LayerTime& time);

/// How many GPUs are fastest, and whether more make it slower.
[[nodiscard]] QString scalingVerdict(const LayerScaling& scaling);

} // namespace shardwise::text
